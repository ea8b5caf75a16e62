#include "content/load/checks/breeding.hpp"

#include <fmt/core.h>

#include <optional>

namespace andon::content {

namespace {

/// Something that has been made and will run its course: an item, or a servant with its vessel.
struct Breeder {
    ItemRef item;
    CreatureRef monster;

    auto operator<=>(const Breeder&) const = default;
};

/// How many of each kind one breeder makes in its life, on average.
using Brood = std::map<Breeder, double>;
using Broods = std::map<Breeder, Brood>;

/// A little over one, so that rounding cannot condemn what only replaces itself.
constexpr double replacement_rate = 1.000'001;
/// In turns, for a servant whose vessel never runs out.
constexpr double endless_life = 1e9;

void add(Brood& brood, Breeder child, double count) {
    if (count > 0) {
        brood[child] += count;
    }
}

void add_effects(Brood& brood, const Effects& effects, double times) {
    for (const Effect& each : effects) {
        if (const auto* conjure = std::get_if<effect::Conjure>(&each)) {
            add(brood, {conjure->item}, times);
        } else if (const auto* summon = std::get_if<effect::Summon>(&each)) {
            add(brood, {summon->vessel}, times);
            add(brood, {summon->vessel, summon->monster}, times);
        }
    }
}

void add_reaction(Brood& brood, const Reaction& reaction, double occasions) {
    const double times = occasions * reaction.chance.value_or(100) / 100;
    add_effects(brood, reaction.on_self, times);
    // Left alone, it has no other target.
    if (reaction.target == Target::self) {
        add_effects(brood, reaction.effects, times);
    }
}

Brood brood_of_item(const Content& content, const ItemDef& item) {
    Brood brood;
    if (item.lasts == 0) {
        return brood;
    }
    // Reactions with tests may exclude each other, so they count as the most that any one makes.
    for (const Reaction& reaction : item.reactions) {
        if (reaction.on == Trigger::burns_out && !reaction.requirement.empty()) {
            Brood own;
            add_reaction(own, reaction, 1);
            for (const auto& [child, count] : own) {
                brood[child] = std::max(brood[child], count);
            }
        }
    }
    for (const Reaction& reaction : item.reactions) {
        if (reaction.on == Trigger::burns_out && reaction.requirement.empty()) {
            add_reaction(brood, reaction, 1);
        }
    }
    // A lantern stays when it is spent, and a light that is left behind is not lit.
    if (item.leaves && !item.is(ItemTrait::lantern) && !content[item.leaves].light) {
        add(brood, {item.leaves}, 1);
    }
    return brood;
}

bool comes_every_turn(Trigger trigger) {
    return trigger == Trigger::each_turn || trigger == Trigger::in_light ||
           trigger == Trigger::in_dark;
}

/// Whether what a reaction summons serves its bearer, who keeps only one servant of each kind.
enum class Servants { kept, masterless };

/// Reactions with tests are left out: they may be meant for anyone but this servant.
void add_borne(Brood& brood, const Reactions& reactions, int lasts, Servants servants) {
    const double life = lasts > 0 ? lasts : endless_life;
    for (const Reaction& reaction : reactions) {
        if (!reaction.requirement.empty()) {
            continue;
        }
        if (reaction.on == Trigger::dies && lasts > 0) {
            add_reaction(brood, reaction, 1);
        } else if (comes_every_turn(reaction.on)) {
            Brood own;
            add_reaction(own, reaction, life / std::max(1, reaction.cooldown));
            for (const auto& [child, count] : own) {
                add(brood, child, child.monster && servants == Servants::kept ? 0 : count);
            }
        }
    }
}

Brood brood_of_servant(const Content& content, Breeder servant, const Reactions& of_tale) {
    const CreatureDef& kind = content[servant.monster];
    const int lasts = content[servant.item].lasts;
    Brood brood;
    add_borne(brood, kind.reactions, lasts, Servants::kept);
    add_borne(brood, of_tale, lasts, Servants::masterless);
    for (const ConditionRef variant : kind.variants) {
        Brood own;
        add_borne(own, content[variant].reactions, lasts, Servants::masterless);
        for (const auto& [child, count] : own) {
            add(brood, child, count / static_cast<double>(kind.variants.size()));
        }
    }
    if (kind.corpse && lasts > 0 && !content[kind.corpse].light) {
        add(brood, {kind.corpse}, 1);
    }
    // However many it carries of one kind, they run out as one.
    for (const Stock& stock : kind.carries) {
        if (stock.count.most() > 0 && (stock.lit || !content[stock.item].light)) {
            add(brood, {stock.item}, stock.chance / 100.0);
        }
    }
    return brood;
}

/// The broods of the seeds, and of all that comes of them.
Broods broods_from(const Content& content, const Brood& seeds, const Reactions& of_tale) {
    Broods broods;
    std::vector<Breeder> waiting;
    const auto queue = [&](const Brood& brood) {
        for (const auto& child : brood) {
            waiting.push_back(child.first);
        }
    };
    queue(seeds);
    while (!waiting.empty()) {
        const Breeder next = waiting.back();
        waiting.pop_back();
        if (!broods.contains(next)) {
            broods[next] = next.monster ? brood_of_servant(content, next, of_tale)
                                        : brood_of_item(content, content[next.item]);
            queue(broods[next]);
        }
    }
    return broods;
}

/// One that has more than one descendant of its own kind. This is Gaussian elimination: in each
/// brood, every earlier kind is replaced by all that it finally comes to.
std::optional<Breeder> first_to_multiply(Broods broods) {
    for (auto& [parent, brood] : broods) {
        while (!brood.empty() && brood.begin()->first < parent) {
            const auto earlier = brood.extract(brood.begin());
            for (const auto& [child, count] : broods.at(earlier.key())) {
                add(brood, child, earlier.mapped() * count);
            }
        }
        const auto own = brood.extract(parent);
        const double copies = own ? own.mapped() : 0;
        if (copies >= replacement_rate) {
            return parent;
        }
        for (auto& child : brood) {
            child.second /= replacement_rate - copies;
        }
    }
    return std::nullopt;
}

Brood made_by(const Reactions& reactions) {
    Brood made;
    for (const Reaction& reaction : reactions) {
        add_reaction(made, reaction, 1);
    }
    return made;
}

/// A loop of servants must pass through some reaction, so these seeds lead into every loop.
Brood all_seeds(const Content& content) {
    Brood seeds;
    for (const ItemRef item : content.all<ItemDef>()) {
        add(seeds, {item}, 1);
    }
    for (const CreatureDef& kind : content.table<CreatureDef>().defs) {
        seeds.merge(made_by(kind.reactions));
    }
    for (const ConditionDef& condition : content.table<ConditionDef>().defs) {
        seeds.merge(made_by(condition.reactions));
    }
    return seeds;
}

std::string cause_for(const Content& content, Breeder breeder) {
    return fmt::format(
        "\"{}\" multiplies without end: by `conjure`, `summon` or `leaves`, each one "
        "leads to more than one of its own kind",
        breeder.monster ? content.key(breeder.monster) : content.key(breeder.item));
}

} // namespace

void check_breeding(const Content& content, const Sources& sources) {
    if (const auto breeder = first_to_multiply(broods_from(content, all_seeds(content), {}))) {
        const Source& source = breeder->monster ? source_of(content, sources, breeder->monster)
                                                : source_of(content, sources, breeder->item);
        source.fail(cause_for(content, *breeder));
    }
    // Whatever a tale calls up comes under that tale too.
    for (const TaleRef tale : content.all<TaleDef>()) {
        const Reactions& reactions = content[tale].reactions;
        if (const auto breeder =
                first_to_multiply(broods_from(content, made_by(reactions), reactions))) {
            source_of(content, sources, tale).fail(cause_for(content, *breeder), "reactions");
        }
    }
}

} // namespace andon::content
