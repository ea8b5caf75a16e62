#include "narration/wording.hpp"

#include "base/text.hpp"
#include "narration/effect_wording.hpp"
#include "narration/requirement_wording.hpp"

#include <fmt/core.h>

namespace andon::narration {

using content::Content;

std::string light_text(const content::Light& light) {
    return fmt::format("{} {}.", light.radius < 0 ? "Darkens" : "Lights",
                       counted(magnitude(light.radius), "cell"));
}

void add_effects_on(Prose& prose, const Content& content, std::string_view occasion,
                    std::string_view subject, const content::Effects& effects) {
    prose.add(!effects.empty(),
              fmt::format("{}, {}.", occasion, effects_on(content, subject, effects)));
}

void Prose::add(bool applies, const std::string& sentence) {
    if (applies) {
        sentences.push_back(sentence);
    }
}

void Prose::add_effects(const Content& content, std::string_view occasion,
                        const content::Effects& effects) {
    add(!effects.empty(), fmt::format("{}, {}.", occasion, describe_effects(content, effects)));
}

std::string Prose::text() const {
    return joined(sentences, " ");
}

std::string odds_text(const view::Odds& odds) {
    return fmt::format("{}% to hit for {}", odds.hit,
                       range_text(odds.least_damage, odds.most_damage));
}

std::string describe_odds(const view::Matchup& matchup) {
    Prose prose;
    if (matchup.yours) {
        prose.add(fmt::format("You: {}{}.", odds_text(*matchup.yours),
                              matchup.surprise ? ", by surprise" : ""));
    }
    for (const view::Odds& odds : matchup.theirs) {
        prose.add(fmt::format("Its blow: {}.", odds_text(odds)));
    }
    return prose.text();
}

std::string describe_rank(const Content& content, const content::Rank& rank) {
    Prose prose;
    prose.add(describe_stats(rank.stats));
    std::vector<std::string> arts;
    for (const content::SpellRef art : rank.arts) {
        arts.push_back(content[art].look.name);
    }
    prose.add(!arts.empty(), fmt::format("You learn the {} of {}.",
                                         arts.size() == 1 ? "art" : "arts", listed(arts)));
    prose.add(describe_reactions(content, rank.reactions, Bearer::you));
    return prose.text();
}

std::string describe_spell(const Content& content, const content::SpellDef& spell) {
    constexpr auto aims = names("", "Carries", "Pierces", "Reaches");
    const bool aimed = spell.aim != content::Aim::self;
    Prose prose{{spell.look.description}};
    prose.add(aimed, fmt::format("{} {}.", aims[static_cast<std::size_t>(spell.aim)],
                                 counted(spell.range, "cell")));
    add_effects_on(prose, content, aimed ? "Where it ends" : "Where you stand", "anyone there",
                   spell.burst);
    std::string target = aimed ? "the target" : "you";
    if (spell.radius > 0) {
        target = "everyone within " + counted(spell.radius, "cell");
    }
    prose.add(!spell.effects.empty(),
              capitalised(effects_on(content, target, spell.effects)) + ".");
    prose.add(!spell.on_caster.empty(),
              capitalised(describe_effects(content, spell.on_caster)) + ".");
    prose.add(spell.turns > 1, fmt::format("Takes {} turns.", spell.turns));
    prose.add(spell.noise > 0, fmt::format("Heard {} steps away.", spell.noise));
    prose.add(spell.needs.has_value(),
              spell.needs == content::Lit::dark ? "Only in darkness." : "Only in light.");
    prose.add(!spell.requirement.empty(),
              "It works " + describe_requirement(content, spell.requirement, Bearer::you) + ".");
    prose.add(!spell.weapon.empty(),
              fmt::format("Needs a weapon of the {} kind.", replaced(spell.weapon, "_", " ")));
    return prose.text();
}

std::string describe_condition(const Content& content, const content::ConditionDef& kind,
                               Bearer bearer) {
    Prose prose;
    prose.add(kind.description);
    prose.add(describe_stats(kind.stats));
    prose.add(kind.flame != 0,
              fmt::format("Carried flames reach {} {}.", counted(magnitude(kind.flame), "cell"),
                          kind.flame > 0 ? "further" : "less"));
    prose.add(kind.speed != 0, fmt::format("Speed {:+}%.", kind.speed));
    prose.add(kind.light ? light_text(*kind.light) : "");
    prose.add(describe_reactions(content, kind.reactions, bearer));
    prose.add(kind.worsens_to ? "More of it means being " + content[kind.worsens_to].name + "."
                              : "");
    return prose.text();
}

std::string describe_terrain(const Content& content, const content::TerrainDef& terrain) {
    Prose prose{{terrain.look.description}};
    prose.add(terrain.step_noise > 0,
              fmt::format("A step here is heard {} cells away.", terrain.step_noise));
    prose.add(terrain.is(content::TerrainTrait::cover), "You can hide here.");
    prose.add(
        terrain.is(content::TerrainTrait::paper),
        "Bright light passes it as dim, and whoever stands bright behind it shows as a shadow.");
    prose.add(terrain.is(content::TerrainTrait::hallowed), "Rest is quick beside it.");
    prose.add(
        terrain.is_dark_lamp(),
        "Where the dead lie, a hunt or a fight in sight of it raises them, unless it is lit.");
    prose.add(terrain.burns.has_value(), "It would burn.");
    prose.add(describe_reactions(content, terrain.reactions, Bearer::ground));
    if (terrain.use) {
        prose.add(fmt::format("You can {} it.", terrain.use->verb));
        prose.add_effects(content, "If you do", terrain.use->effects);
    }
    return prose.text();
}

std::string describe_goal(const content::Goal& goal) {
    std::string words =
        goal.task == content::Task::reach ? "Reach the stairs" : "Leave no foe standing";
    words += goal.unseen ? ", unseen" : "";
    words += goal.untouched ? ", without being attacked" : "";
    return goal.turns ? words + ", in " + counted(*goal.turns, "turn") : words;
}

std::string describe_nature(const Content& content, const content::CreatureDef& kind) {
    using content::CreatureTrait;
    const content::Tuning& tuning = content.tuning;
    Prose prose;
    prose.add(
        kind.is(CreatureTrait::spirit),
        fmt::format("A spirit: it needs no light to see. In the dark it takes {}% damage and "
                    "deals {}%. In bright light it is clumsy, takes {}%, and silver bites it.",
                    tuning.combat.spirit_dark_wounds, tuning.combat.spirit_dark_damage,
                    tuning.light.spirit_bright_wounds));
    prose.add(!kind.vulnerable.empty(),
              "It can be hurt " + describe_requirement(content, kind.vulnerable, Bearer::it) + ".");
    prose.add(!kind.active.empty(),
              "It moves " + describe_requirement(content, kind.active, Bearer::it) + ".");
    prose.add(kind.is(CreatureTrait::large), "Its body stops light.");
    for (const content::SpellRef spell : kind.spells) {
        prose.add(!content[spell].wind_up.empty(),
                  fmt::format("Its {} is shown a turn ahead.", content[spell].look.name));
    }
    prose.add(kind.is(CreatureTrait::night_eyes),
              fmt::format("It sees {} cells into darkness.", tuning.senses.alert.dark));
    prose.add(kind.is(CreatureTrait::keen_nose),
              fmt::format("It smells you within {} cells.", tuning.senses.smell));
    prose.add(kind.is(CreatureTrait::flies), "It flies.");
    prose.add(kind.is(CreatureTrait::swims), "It swims.");
    prose.add(kind.is(CreatureTrait::rooted), "It cannot move.");
    prose.add(kind.speed != 100, fmt::format("It acts at {}% of your pace.", kind.speed));
    prose.add(kind.light ? light_text(*kind.light) : "");
    // The odds speak for its accuracy, evasion and armour.
    prose.add(describe_stats({.resists = kind.stats.resists, .states = kind.stats.states}));
    for (const content::Attack& attack : kind.attacks) {
        if (attack.until_lamps) {
            prose.add(fmt::format("It cannot {} in the light of {}.", attack.verb,
                                  counted(*attack.until_lamps, "lamp")));
        }
        prose.add(attack.reach > 1, fmt::format("It strikes from {} cells.", attack.reach));
        add_effects_on(prose, content, "When it hits", "the victim", attack.effects);
    }
    prose.add(describe_reactions(content, kind.reactions, Bearer::it));
    if (kind.stalks) {
        prose.add(fmt::format(
            "It follows you anywhere, and cannot be bound. Beaten, it stays away for {}.",
            counted(kind.stalks->rests, "turn")));
    }
    return prose.text();
}

} // namespace andon::narration
