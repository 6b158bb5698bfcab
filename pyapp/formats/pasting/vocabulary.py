"""The words that tell what a line or a column is. They are `folded`: in lower case, without accents."""

from functools import lru_cache

from pyapp.formats.library.characters import THE_SIX, same_ability
from pyapp.text.words import folded


def _words(listed: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in listed.split(","))


# The titles of columns and fields, the likeliest first.
NAME = _words("""name, names, character, characters, character name, pc, npc, who, creature, monster, jmeno, postava,
    nom, personnage, nombre, personaje, nome, personagem, charakter, figur, naam, namn, navn, nimi, imie, имя""")
GROUP = _words("""group, groups, gruppe, groupe, grupo, skupina, gruppo, groep, grupp, grupa, группа, team, faction,
    side, party, fraktion, partei, seite, equipe, camp, equipo, faccion, bando, faccao, time, druzina, tym, frakce,
    strana, druzyna, squadra, fazione""")
ABILITY = _words("""ability, abilities, skill, skills, stat, stats, attribute, attributes, trait, characteristic,
    eigenschaft, fertigkeit, attribut, competence, caracteristique, habilidad, atributo, pericia, vlastnost,
    dovednost""")
SCORE = _words("score, value, rating, total, wert, valeur, valor, hodnota")
NO_GROUP = _words("""class, race, species, ancestry, type, size, alignment, player, notes, note, description, role,
    gender, sex, status, occupation, weapon, armor, armour, speed, languages, senses, source, klasse, rasse, volk,
    spieler, notizen, classe, joueur, clase, raza, jugador, raca, jogador, notas, povolani, rasa, hrac, poznamka""")

# Before a list of scores, or above one.
SAVES = _words("saving throws, saving throw, saves")
SECTIONS = SAVES + _words("""skills, skill, attributes, abilities, ability scores, characteristics, stats, statistics,
    base statistics, scores, traits, senses, combat, attacks, weapons, defense, defence, offense, offence, physical,
    social, mental, talents, knowledges, disciplines, approaches, passions, derived, fertigkeiten, eigenschaften,
    attribute, competences, caracteristiques, attributs, habilidades, atributos, caracteristicas, pericias, dovednosti,
    vlastnosti""")
# What follows these is never rolled in a contest.
ASIDES = _words("""actions, bonus actions, reactions, legendary actions, lair actions, special abilities, languages,
    damage immunities, damage resistances, damage resistance, damage vulnerabilities, condition immunities, immunities,
    resistances, vulnerabilities, challenge, challenge rating, cr, xp, feats, edges, hindrances, advantages,
    disadvantages, gear, equipment, inventory, possessions, treasure, spells, cantrips, description, background, notes,
    tactics, ecology, environment, organization""")
DEFAULTS = _words("""default, default score, other skills, all other skills, all others, all else, everything else,
    anything else, untrained, unskilled""")

_ABILITIES = frozenset(THE_SIX).union(
    _words("""muscle, wits, stealth, perception, agility, athletics, acrobatics, balance, fitness, theft, bluff, will,
    willpower, luck, speed, spirit, smarts, vigor, stamina, might, brawn, body, mind, power, size, appearance,
    education, sanity, dodge, brawl, fighting, shooting, notice, listen, sneak, hide, spot, climb, swim, insight,
    deception, persuasion, intimidation, awareness, endurance, presence, resolve, cunning, reflexes, toughness,
    initiative, st, dx, iq, ht, per, hp, ac, armor class, hit points, level, starke, geschick, kraft, force, dexterite,
    fuerza, destreza, forca, sila, obratnost""")
)
SIZES = _words("tiny, small, medium, large, huge, gargantuan, diminutive, colossal")
KINDS = frozenset(
    _words("""human, elf, dwarf, halfling, gnome, tiefling, half-elf, half-orc, dragonborn, humanoid, beast, undead,
    fiend, monstrosity, aberration, construct, fey, celestial, ooze, swarm, animal, outsider, fighter, thief, rogue,
    ranger, wizard, cleric, bard, druid, monk, paladin, barbarian, sorcerer, warlock, male, female, level, neutral,
    lawful, chaotic, unaligned""")
)
_COMPANIES = frozenset(GROUP).union(
    _words("""crew, gang, band, cult, watch, guild, company, family, town, village, city, room, scene, encounter, area,
    chapter, session, season, campaign, cast, npcs, pcs, heroes, foes, enemies, allies, people, men, folk, bestiary""")
)
# No ability has one of these in its name, and few sentences do without.
SENTENCE_WORDS = frozenset(
    _words("""the, a, an, to, is, are, was, it, its, he, she, they, can, has, have, had, or, on, in, with, that, if,
    must, each, by, at, for, from, when, within, takes, dc""")
)


@lru_cache(maxsize=4096)
def term(text: str) -> str:
    return folded(text).strip(" :.")


def is_usual_ability(text: str) -> bool:
    return same_ability(term(text)) in _ABILITIES


def sounds_like_a_group(text: str) -> bool:
    """ "Party" does, and so does a plural such as "Guards". "Marcus" and "Silas" do not."""
    words = term(text).partition(" (")[0].split() or [""]
    is_plural = words[-1].endswith("s") and not words[-1].endswith(("as", "is", "os", "ss", "us"))
    return is_plural or not _COMPANIES.isdisjoint(words)
