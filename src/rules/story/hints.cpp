#include "rules/story/hints.hpp"

#include "base/text.hpp"
#include "rules/guises.hpp"
#include "rules/narration.hpp"
#include "rules/seeking.hpp"
#include "rules/story/quests.hpp"
#include "view/knowledge.hpp"
#include "view/weathering.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

struct Fact {
    std::string text;
    content::ItemRef gives_away;
};

std::vector<Fact> facts_of_guises(const Setting& setting) {
    std::vector<Fact> facts;
    for (const auto& [kind, guise] : setting.world().guises) {
        if (apparent_item(setting, kind) != kind) {
            facts.push_back({fmt::format("The {} is {}.", setting.content[guise].look.name,
                                         with_article(setting.content[kind].look.name)),
                             kind});
        }
    }
    return facts;
}

std::vector<Fact> facts_of_this_level(const Setting& setting) {
    constexpr int near = 40;
    const Pos here = setting.hero()->pos;
    const std::string where = setting.level().plan
                                  ? "the province"
                                  : view::level_name(setting.content, setting.level().key);
    std::vector<Fact> facts;
    const auto add = [&](const std::string& what, Pos pos) {
        facts.push_back({fmt::format("In {}, {} to the {}.", where, what,
                                     name_of(direction_towards(here, pos)))});
    };
    if (const std::optional<Pos> buried = sought_cell(setting)) {
        add("something lies buried", *buried);
    }
    for (const Actor* other : setting.level().actors.within(Rect::around(here, near))) {
        const content::CreatureDef& kind = setting.kind_of(*other);
        if (!setting.is_hero(*other) &&
            !contains(setting.world().player.learning.met, other->kind) && kind.xp > 0) {
            add(a_creature(setting.content, *other) + " waits", other->pos);
        }
    }
    return facts;
}

/// What the seed holds for the quests that have not begun.
std::vector<Fact> facts_of_quests(const Setting& setting) {
    std::vector<Fact> facts;
    for (const content::QuestRef quest : setting.content.all<content::QuestDef>()) {
        const world::Cast cast = cast_of(setting, quest);
        if (cast.place.place && cast.target && !result_of(setting, quest)) {
            facts.push_back({fmt::format("If you are asked after {}, try {}.",
                                         cast.name.empty()
                                             ? with_article(setting.content[cast.target].look.name)
                                             : cast.name,
                                         locale_name(setting, cast.place))});
        }
    }
    return facts;
}

std::string worn(const std::string& text) {
    return view::weather_mark + text + view::weather_mark;
}

/// One that has not been told. Each sort is as likely as another, however many there are of it.
std::optional<Fact> draw_fact(Turn& turn, bool of_guises) {
    const std::vector<std::string>& told = turn.player.learning.hints;
    std::vector<std::vector<Fact>> sorts{of_guises ? facts_of_guises(turn) : std::vector<Fact>{},
                                         facts_of_this_level(turn), facts_of_quests(turn)};
    for (std::vector<Fact>& facts : sorts) {
        std::erase_if(facts, [&](const Fact& fact) {
            return contains(told, fact.text) || contains(told, worn(fact.text));
        });
    }
    std::erase_if(sorts, [](const std::vector<Fact>& facts) { return facts.empty(); });
    if (sorts.empty()) {
        tell(turn, "It is nothing that you did not know.");
        return std::nullopt;
    }
    const std::vector<Fact>& facts = turn.rng.pick(sorts);
    return turn.rng.pick(facts);
}

} // namespace

void hear_rumour(Turn& turn) {
    // Gossip is cheap, and would otherwise leave the notebook nothing to do.
    constexpr std::size_t tells_of_guises_until = 10;
    if (const std::optional<Fact> fact =
            draw_fact(turn, turn.player.learning.hints.size() < tells_of_guises_until)) {
        turn.player.learning.hints.push_back(fact->text);
        if (fact->gives_away) {
            identify(turn, fact->gives_away);
        } else {
            tell(turn, '"' + fact->text + '"', Tone::speech);
        }
    }
}

void read_hint(Turn& turn) {
    if (const std::optional<Fact> fact = draw_fact(turn, true)) {
        turn.player.learning.hints.push_back(worn(fact->text));
        tell(turn, "You make out: \"" + worn(fact->text) + '"', Tone::speech);
    }
}

} // namespace andon::rules
