#include "narration/wording.hpp"

#include "base/text.hpp"
#include "narration/effect_wording.hpp"
#include "narration/requirement_wording.hpp"

#include <fmt/core.h>

namespace andon::narration {

namespace {

using content::Content;

std::string dice_text(Dice dice) {
    return range_text(dice.least(), dice.most());
}

std::string light_text(const content::Light& light) {
    return fmt::format("{} {}.", light.radius < 0 ? "Darkens" : "Lights",
                       counted(magnitude(light.radius), "cell"));
}

std::string silver_text(const Content& content) {
    return fmt::format("{}% damage to a spirit in bright light.",
                       content.tuning.combat.silver_damage);
}

std::string footsteps_text(int noise) {
    return fmt::format("Your steps carry {} {}.", counted(magnitude(noise), "cell"),
                       noise > 0 ? "further" : "less far");
}

/// For effects that fall on someone other than the hero.
void add_effects_on(Prose& prose, const Content& content, std::string_view occasion,
                    std::string_view subject, const content::Effects& effects) {
    prose.add(!effects.empty(),
              fmt::format("{}, {}.", occasion, effects_on(content, subject, effects)));
}

void add_missile(Prose& prose, const Content& content, const content::Missile& missile) {
    prose.add(fmt::format("Range {}{}.", missile.range,
                          missile.damage.most() > 0 ? ", for " + dice_text(missile.damage) : ""));
    if (missile.launcher) {
        prose.add("Needs " + with_article(content[missile.launcher].look.name) + ".");
    }
    prose.add(missile.turns > 1, fmt::format("A shot takes {} turns.", missile.turns));
    prose.add(missile.noise > 0, fmt::format("It is heard {} steps away.", missile.noise));
    prose.add_effects(content, "When you shoot", missile.on_shooter);
    add_effects_on(prose, content, "On a hit", "the target", missile.effects);
    add_effects_on(prose, content, "Where it lands", "anyone there", missile.burst);
}

std::string describe_kind(const Content& content, const content::ItemDef& item,
                          const content::Stats& stats) {
    Prose prose{{item.look.description}};

    if (item.attack) {
        prose.add(fmt::format(
            "Damage {}{}.", dice_text(item.attack->damage),
            item.attack->blows > 1 ? fmt::format(", {} times a turn", item.attack->blows) : ""));
        prose.add(item.attack->reach > 1, fmt::format("Reach {}.", item.attack->reach));
        add_effects_on(prose, content, "On a hit", "the target", item.attack->effects);
    }
    prose.add(item.is(content::ItemTrait::silver), silver_text(content));
    prose.add(describe_stats(stats));
    prose.add(item.noise > 0, footsteps_text(item.noise));
    if (item.disguise) {
        prose.add(fmt::format("A disguise for {} rooms.", name_of(*item.disguise)));
    }
    if (item.missile) {
        add_missile(prose, content, *item.missile);
    }

    prose.add(item.light ? light_text(*item.light) : "");
    prose.add(item.goes_off(), fmt::format("It lasts {}.", counted(item.lasts, "turn")));
    prose.add(item.slot == content::Slot::belt, "It works on the belt.");
    prose.add(describe_reactions(content, item.reactions, Bearer::you));
    prose.add_effects(content, "When you use it", item.use);
    prose.add(item.charges > 0, fmt::format("It holds {}, renewed beside a lit stone lantern.",
                                            counted(item.charges, "charge")));
    return prose.text();
}

} // namespace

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
        prose.add(fmt::format("It: {}.", odds_text(odds)));
    }
    return prose.text();
}

std::string describe_item(const Content& content, const content::ItemDef& item) {
    return describe_kind(content, item, item.stats);
}

std::string describe_item(const Content& content, const view::CarriedItem& item) {
    Prose prose{{describe_kind(content, content[item.looks_like], item.stats)}};
    prose.add(item.rank > 0, fmt::format("Rank {}.", item.rank));
    for (const content::QualityRef quality : item.qualities) {
        prose.add(capitalised(content[quality].name) + ": " +
                  describe_quality(content, content[quality]));
    }
    return prose.text();
}

std::string describe_quality(const Content& content, const content::QualityDef& quality) {
    // Its stats are counted in those of the item.
    Prose prose{{quality.description}};
    prose.add(quality.silver, silver_text(content));
    prose.add(quality.noise != 0, footsteps_text(quality.noise));
    prose.add(quality.light ? light_text(*quality.light) : "");
    prose.add(describe_reactions(content, quality.reactions, Bearer::you));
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
    constexpr auto aims = names("", "Flies", "Pierces", "Reaches");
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
    prose.add(kind.flame != 0, fmt::format("Carried flames reach {:+} cells.", kind.flame));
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
    prose.add(terrain.is_dark_lamp(),
              "Where the dead lie, blood spilt in sight of it raises them, unless it is lit.");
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
