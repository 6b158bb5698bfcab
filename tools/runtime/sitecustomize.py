"""At build time: start Python with the stand-ins, so that what they leave out never counts as needed."""

import marshal
from _zstd import ZstdCompressor

from tools.runtime import packs
from tools.runtime.cuts import STAND_INS

pack = {name: (False, marshal.dumps(compile(source, name, "exec")), None) for name, source in STAND_INS.items()}
packs.add(ZstdCompressor().compress(marshal.dumps(pack), ZstdCompressor.FLUSH_FRAME))
