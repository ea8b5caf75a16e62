#include "narration/item_wording.hpp"

#include "base/text.hpp"
#include "content/gear/figures.hpp"
#include "narration/effect_wording.hpp"

#include <fmt/core.h>

namespace andon::narration {

namespace {

using content::Content;

constexpr auto shape_words =
    names("", "A blow also falls on hunters to either side of the target.",
          "A blow falls on every hunter next to you.",
          "A blow runs through every hunter in line, and one cell past the target.",
          "A step straight at a hunter two cells off is also a blow.",
          "A step past a hunter is also a blow.");
static_assert(shape_words.size() == enum_names<content::AttackShape>.size());

std::string dice_text(Dice dice) {
    return range_text(dice.least(), dice.most());
}

std::string silver_text(const Content& content) {
    return fmt::format("{}% damage to a spirit in bright light.",
                       content.tuning.combat.silver_damage);
}

std::string footsteps_text(int noise) {
    return fmt::format("Your steps carry {} {}.", counted(magnitude(noise), "cell"),
                       noise > 0 ? "further" : "less far");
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

void add_attack(Prose& prose, const Content& content, const content::Attack& attack, int reach) {
    prose.add(fmt::format("Damage {}{}.", dice_text(attack.damage),
                          attack.blows > 1 ? fmt::format(", {} times a turn", attack.blows) : ""));
    prose.add(reach > 1, fmt::format("Reach {}.", reach));
    prose.add(std::string{shape_words[static_cast<std::size_t>(attack.shape)]});
    add_effects_on(prose, content, "On a hit", "the target", attack.effects);
}

void add_make(Prose& prose, const Content& content, const content::Make& make) {
    prose.add(make.rank > 0, fmt::format("It holds {}.", counted(make.rank, "wick")));
    for (const content::QualityRef quality : make.qualities) {
        prose.add(capitalised(content[quality].name) + ": " +
                  describe_quality(content, content[quality]));
    }
    for (const content::ItemRef ref : make.parts) {
        const content::Part& part = *content[ref].part;
        prose.add(
            fmt::format("{}: {} {}", capitalised(content[ref].look.name), part.gives, part.costs));
    }
}

} // namespace

std::string describe_item(const Content& content, content::ItemRef kind,
                          const content::Make& make) {
    const content::ItemDef& item = content[kind];
    // A lantern's own description is of a plain one, and its parts need the room.
    Prose prose{{make.parts.empty() ? item.look.description : ""}};
    std::erase(prose.sentences, "");
    if (item.attack) {
        add_attack(prose, content, *item.attack, reach_of(content, kind, make));
    }
    prose.add(item.is(content::ItemTrait::silver), silver_text(content));
    prose.add(
        describe_stats(stats_of(content, kind, {.qualities = make.qualities, .rank = make.rank})));
    prose.add(item.noise > 0, footsteps_text(item.noise));
    if (item.disguise) {
        prose.add(fmt::format("A disguise for {} rooms.", name_of(*item.disguise)));
    }
    if (item.missile) {
        add_missile(prose, content, *item.missile);
    }
    prose.add(item.part ? describe_part(content, *item.part) : "");
    prose.add(item.light ? light_text(optics_of(content, make).applied_to(*item.light)) : "");
    prose.add(item.goes_off(), fmt::format("It lasts {}.", counted(item.lasts, "turn")));
    prose.add(item.slot == content::Slot::belt, "It works on the belt.");
    prose.add(describe_reactions(content, item.reactions, Bearer::you));
    prose.add_effects(content, "When you use it", item.use);
    prose.add(item.charges > 0, fmt::format("It holds {}, renewed beside a lit stone lantern.",
                                            counted(item.charges, "charge")));
    add_make(prose, content, make);
    return prose.text();
}

std::string describe_quality(const Content& content, const content::QualityDef& quality) {
    // Its stats and reach are counted in those of the item.
    Prose prose{{quality.description}};
    prose.add(quality.silver, silver_text(content));
    prose.add(quality.noise != 0, footsteps_text(quality.noise));
    prose.add(quality.light ? light_text(*quality.light) : "");
    prose.add(describe_reactions(content, quality.reactions, Bearer::you));
    if (quality.wakes) {
        const content::Demand& demand = quality.wakes->demand;
        prose.add(fmt::format("{} Crossed, it sulks for {}.", describe_demand(demand),
                              counted(demand.sulks, "turn")));
    }
    return prose.text();
}

std::string describe_part(const Content& content, const content::Part& part) {
    Prose prose{{part.gives, part.costs}};
    prose.add(describe_stats(part.stats));
    prose.add(part.noise != 0, footsteps_text(part.noise));
    prose.add(describe_reactions(content, part.reactions, Bearer::you));
    return prose.text();
}

std::string describe_demand(const content::Demand& demand) {
    return "Its demand: " + demand.asks;
}

std::string describe_wick(const Content& content, const content::ItemDef& gear) {
    const int saving = content.tuning.finds.wick_saving;
    Prose prose;
    prose.add(describe_stats(gear.per_rank));
    prose.add(gear.is(content::ItemTrait::lantern),
              fmt::format("Its oil lasts {}% longer.", saving));
    prose.add(gear.slot == content::Slot::belt, fmt::format("It rewinds {}% faster.", saving));
    return prose.text();
}

} // namespace andon::narration
