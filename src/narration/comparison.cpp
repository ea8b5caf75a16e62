#include "narration/comparison.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "content/gear/figures.hpp"
#include "narration/wording.hpp"

#include <fmt/core.h>

namespace andon::narration {

namespace {

using content::Content;
using content::ItemRef;
using content::Stats;
using Phrases = std::vector<std::string>;

struct Gear {
    ItemRef kind; ///< None for an empty slot.
    content::Make make;
};

struct Figure {
    int Stats::*member;
    std::string_view more;
    std::string_view less;
};

constexpr auto figures = std::to_array<Figure>({
    {&Stats::accuracy, "hit more often", "hit less often"},
    {&Stats::evasion, "be harder to hit", "be easier to hit"},
    {&Stats::armour, "be better armoured", "be worse armoured"},
    {&Stats::ki, "hold more ki", "hold less ki"},
    {&Stats::focus, "pay less for arts", "pay more for arts"},
    {&Stats::dark_sight, "see better in the dark", "see worse in the dark"},
});

Stats stats_of(const Content& content, const Gear& gear) {
    return gear.kind ? content::stats_of(content, gear.kind, gear.make) : Stats{};
}

/// In halves of a point, on average, if every blow of a turn lands.
int damage_of(const Content& content, const Gear& gear) {
    const content::Attack& attack = *content[gear.kind].attack;
    return (attack.damage.least() + attack.damage.most() + 2 * stats_of(content, gear).power) *
           attack.blows;
}

void compare_attacks(const Content& content, const Gear& now, const Gear& then, Phrases& would) {
    const auto halves = [](int count) {
        return fmt::format("{}{}", count / 2, count % 2 != 0 ? ".5" : "");
    };
    const int before = damage_of(content, now);
    if (const int after = damage_of(content, then); after != before) {
        would.push_back(fmt::format("hit {} ({} a turn, not {})",
                                    after > before ? "harder" : "less hard", halves(after),
                                    halves(before)));
    }
    const int reach = reach_of(content, then.kind, then.make);
    if (const int was = reach_of(content, now.kind, now.make); reach != was) {
        would.push_back(fmt::format("reach {}, not {}", counted(reach, "cell"), was));
    }
}

Phrases compare_figures(const Content& content, const Gear& now, const Gear& then) {
    Phrases would;
    if (now.kind && content[then.kind].attack) {
        compare_attacks(content, now, then, would);
    }
    const Stats before = stats_of(content, now);
    const Stats after = stats_of(content, then);
    for (const Figure& figure : figures) {
        if (const int change = after.*figure.member - before.*figure.member; change != 0) {
            would.push_back(
                fmt::format("{} ({:+})", change > 0 ? figure.more : figure.less, change));
        }
    }
    const int noise = noise_of(content, then.kind, then.make) -
                      (now.kind ? noise_of(content, now.kind, now.make) : 0);
    if (noise != 0) {
        would.emplace_back(noise > 0 ? "walk more loudly" : "walk more quietly");
    }
    return would;
}

/// What it has that no figure shows.
Phrases knacks_of(const view::Queries& queries, const Gear& gear) {
    const Content& content = *queries.knowledge().content;
    if (!gear.kind) {
        return {};
    }
    const content::ItemDef& kind = content[gear.kind];
    Phrases knacks;
    if (!kind.knack.empty()) {
        knacks.push_back("the " + kind.knack);
    }
    if (is_silver(content, gear.kind, gear.make)) {
        knacks.emplace_back("the bite of silver");
    }
    if (kind.disguise) {
        knacks.push_back(fmt::format("a disguise for {} rooms", name_of(*kind.disguise)));
    }
    for (const content::QualityRef quality : gear.make.qualities) {
        if (!content[quality].silver) {
            knacks.push_back("what is " + content[quality].name + " in it");
        }
    }
    for (const view::Art& art : queries.arts()) {
        if (kind.attack && !kind.family.empty() && content[art.spell].weapon == kind.family) {
            knacks.push_back("your " + content[art.spell].look.name);
        }
    }
    return knacks;
}

Phrases without(Phrases phrases, const Phrases& others) {
    std::erase_if(phrases, [&](const std::string& each) { return contains(others, each); });
    return phrases;
}

std::string compare_gear(const view::Queries& queries, const Gear& now, const Gear& then) {
    const Content& content = *queries.knowledge().content;
    const Phrases would = compare_figures(content, now, then);
    const Phrases had = knacks_of(queries, now);
    const Phrases has = knacks_of(queries, then);
    const Phrases lost = without(had, has);
    const Phrases gained = without(has, had);
    Prose prose;
    prose.add(
        fmt::format("{} you would {}.",
                    now.kind ? "In place of your " + content[now.kind].look.name + "," : "With it,",
                    would.empty() ? "have the same figures" : listed(would)));
    prose.add(!gained.empty(), "You would gain " + listed(gained) + ".");
    prose.add(!lost.empty(), "You would lose " + listed(lost) + ".");
    return prose.text();
}

std::string compare_lanterns(const Content& content, const Gear& now, const Gear& then) {
    const auto radius = [&](const Gear& gear) {
        return magnitude(
            optics_of(content, gear.make).applied_to(*content[gear.kind].light).radius);
    };
    const auto lasts = [&](const Gear& gear) {
        return optics_of(content, gear.make).stretched(content[gear.kind].lasts);
    };
    Phrases would;
    if (radius(then) != radius(now)) {
        would.push_back(
            fmt::format("reach {}, not {}", counted(radius(then), "cell"), radius(now)));
    }
    if (lasts(then) != lasts(now)) {
        would.push_back(
            fmt::format("last {} when full, not {}", counted(lasts(then), "turn"), lasts(now)));
    }
    return would.empty() ? "" : "Your light would " + joined(would, ", and ") + ".";
}

std::string compare_part(const view::Knowledge& knowledge, ItemRef part) {
    const Content& content = *knowledge.content;
    const view::CarriedItem* lantern = knowledge.lantern();
    if (lantern == nullptr) {
        return "You have no lantern for it.";
    }
    const content::Socket socket = content[part].part->socket;
    const ItemRef old = part_in(content, lantern->make.parts, socket);
    if (old == part) {
        return "Your lantern has one already.";
    }
    Prose prose{
        {fmt::format("It would replace your {}.",
                     old ? content[old].look.name : "plain " + std::string{name_of(socket)})}};
    prose.add(describe_refit(knowledge, with_part(content, lantern->make.parts, part)));
    return prose.text();
}

std::string compare_gadget(const view::Knowledge& knowledge, ItemRef kind) {
    const Content& content = *knowledge.content;
    Phrases belt;
    for (const view::CarriedItem& item : knowledge.hero.pack) {
        if (item.worn && item.looks_like == kind) {
            return "";
        }
        if (item.worn && content[item.looks_like].slot == content::Slot::belt) {
            belt.push_back(content[item.looks_like].look.name);
        }
    }
    return std::ssize(belt) < content.tuning.magic.belt_slots
               ? "Your belt has room for it."
               : "It would have to replace your " + listed(belt, "or") + ".";
}

} // namespace

std::string describe_refit(const view::Knowledge& knowledge, const std::vector<ItemRef>& parts) {
    const view::CarriedItem& lantern = *knowledge.lantern();
    Gear refitted{lantern.looks_like, lantern.make};
    refitted.make.parts = parts;
    return compare_lanterns(*knowledge.content, {lantern.looks_like, lantern.make}, refitted);
}

std::string describe_change(const view::Queries& queries, ItemRef kind, const content::Make& make) {
    const view::Knowledge& knowledge = queries.knowledge();
    const Content& content = *knowledge.content;
    const content::ItemDef& def = content[kind];
    if (def.part) {
        return compare_part(knowledge, kind);
    }
    if (const view::CarriedItem* lantern = knowledge.lantern();
        lantern != nullptr && def.is(content::ItemTrait::lantern)) {
        return compare_lanterns(content, {lantern->looks_like, lantern->make}, {kind, make});
    }
    if (def.slot == content::Slot::belt) {
        return compare_gadget(knowledge, kind);
    }
    const view::CarriedItem* worn =
        find_where(knowledge.hero.pack, [&](const view::CarriedItem& item) {
            return item.worn && content[item.looks_like].slot == def.slot;
        });
    if (!def.slot || (worn != nullptr && worn->looks_like == kind && worn->make == make)) {
        return "";
    }
    return compare_gear(queries, worn != nullptr ? Gear{worn->looks_like, worn->make} : Gear{},
                        {kind, make});
}

} // namespace andon::narration
