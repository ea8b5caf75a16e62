#include "ui/screens/gear/wick_screen.hpp"

#include "content/gear/figures.hpp"
#include "narration/item_wording.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using content::Content;
using content::QualityRef;

std::vector<QualityRef> powers_in_store(const MapScreen& screen, const view::CarriedItem& item) {
    if (power_of(*screen.knowledge().content, item.make)) {
        return {};
    }
    return screen.queries().powers_for(item.looks_like);
}

std::string prospects_of(const MapScreen& screen, const view::CarriedItem& item) {
    const Content& content = *screen.knowledge().content;
    narration::Prose prose{
        {"With each wick: " + narration::describe_wick(content, content[item.looks_like])}};
    bool is_first = true;
    for (const QualityRef ref : powers_in_store(screen, item)) {
        const content::QualityDef& power = content[ref];
        const std::string opening =
            fmt::format("At {} it wakes, as", content.tuning.finds.wakes_at);
        prose.add(fmt::format("{} {}: {} {}", std::exchange(is_first, false) ? opening : "Or as",
                              power.wakes->called, power.description,
                              narration::describe_demand(power.wakes->demand)));
    }
    return prose.text();
}

void invest_in(MapScreen& screen, const view::CarriedItem& item) {
    const Content& content = *screen.knowledge().content;
    const view::action::Invest plain{item.letter};
    const std::vector<QualityRef> powers = powers_in_store(screen, item);
    if (screen.queries().objection(plain)) {
        // So that the rules say why not.
        screen.act(plain);
    } else if (powers.empty() || item.make.rank + 1 < content.tuning.finds.wakes_at) {
        if (confirm(screen.console, screen.backdrop(),
                    fmt::format("Give a wick to your {}, for good?",
                                content[item.looks_like].look.name))) {
            screen.act(plain);
        }
    } else {
        Menu menu{.title = "It will wake. As what?"};
        for (const QualityRef power : powers) {
            narration::Prose prose{{narration::describe_quality(content, content[power])}};
            prose.add(narration::describe_stats(content[power].stats));
            menu.entries.push_back({.label = content[power].wakes->called,
                                    .detail = prose.text(),
                                    .aside = content[power].name});
        }
        if (const auto chosen = choose(screen.console, screen.backdrop(), menu)) {
            screen.act(view::action::Invest{item.letter, static_cast<int>(*chosen)});
        }
    }
}

} // namespace

int wicks_carried(const view::Knowledge& knowledge) {
    int count = 0;
    for (const view::CarriedItem& item : knowledge.hero.pack) {
        count +=
            (*knowledge.content)[item.looks_like].is(content::ItemTrait::wick) ? item.count : 0;
    }
    return count;
}

void give_wick(MapScreen& screen) {
    const Content& content = *screen.knowledge().content;
    ActionMenu choices{
        {.title = fmt::format("Give a wick: you have {}", wicks_carried(screen.knowledge()))}};
    for (const view::CarriedItem& item : screen.knowledge().hero.pack) {
        const content::ItemDef& kind = content[item.looks_like];
        if (kind.gear_kind()) {
            choices.add(
                {.label = fmt::format("{} {}", kind.look.glyph, item.name),
                 .hotkey = static_cast<Key>(item.letter),
                 .detail = prospects_of(screen, item),
                 .style = screen.console.theme.colour(kind.look.colour),
                 .aside = fmt::format("{} of {}", item.make.rank, content.tuning.finds.most_wicks)},
                [&screen, item] { invest_in(screen, item); });
        }
    }
    choices.run(screen.console, screen.backdrop());
}

} // namespace andon::ui
