# Of each solid on the page, the faces that are nearest to the eye, and the faces that are marked as rolled.
FRONT_FACES = """(solids) => solids.map((solid) => {
  const turned = (element) => new DOMMatrix(getComputedStyle(element).transform);
  const faces = [...solid.children];
  const facing = faces.map((face) => turned(solid).multiply(turned(face)).m33);
  const marked = faces.findIndex((face) => getComputedStyle(face).getPropertyValue("--rolled") === "1");
  return [facing.indexOf(Math.max(...facing)) + 1, marked + 1];
})"""


def test_each_die_comes_to_rest_with_the_rolled_face_to_the_front(visit):
    player = visit()
    for sides in (4, 6, 8, 10, 12, 20):
        faces = list(range(1, sides + 1))
        for thrown in (faces[start : start + 6] for start in {*range(0, sides - 5, 6), max(sides - 6, 0)}):
            seats = "&".join(f"score{seat}=0&dice{seat}={face}" for seat, face in enumerate(thrown, 1))
            player.follow(f"rule=house&die=d{sides}&{seats}")
            player.roll()
            assert player.find("#seats .solid").evaluate_all(FRONT_FACES) == [[face, face] for face in thrown]


def test_a_d100_shows_its_tens_and_its_units(visit):
    player = visit("rule=coc&tie=draw&score1=50&score2=50&score3=50&dice1=7&dice2=40&dice3=100")
    player.roll()
    # The tenth face of a d10 in a pair reads 0.
    assert [front for front, _ in player.find("#seats .solid").evaluate_all(FRONT_FACES)] == [10, 7, 4, 10, 10, 10]


def test_a_die_with_an_unusual_number_of_sides_is_a_token_with_its_number(visit):
    player = visit("rule=dice&roll1=d7&roll2=d30&dice1=7&dice2=23")
    player.roll()
    numerals = "(dice) => dice.map((die) => getComputedStyle(die, '::after').content)"
    assert player.hook("die").evaluate_all(numerals) == ['"7"', '"23"']
