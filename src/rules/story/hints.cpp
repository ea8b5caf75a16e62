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

std::vector<Fact> facts_of_guises(const ReadContext& rules) {
    std::vector<Fact> facts;
    for (const auto& [kind, appearance] : rules.world().appearances) {
        if (apparent_item(rules, kind) != kind) {
            facts.push_back({fmt::format("The {} is {}.", rules.content[appearance].look.name,
                                         with_article(rules.content[kind].look.name)),
                             kind});
        }
    }
    return facts;
}

std::vector<Fact> facts_of_this_level(const ReadContext& rules) {
    constexpr int near = 40;
    const Pos here = rules.hero()->pos;
    const std::string where =
        rules.level().plan ? "the province" : view::level_name(rules.content, rules.level().key);
    std::vector<Fact> facts;
    const auto add = [&](const std::string& what, Pos pos) {
        facts.push_back({fmt::format("In {}, {} to the {}.", where, what,
                                     name_of(direction_towards(here, pos)))});
    };
    if (const std::optional<Pos> buried = sought_cell(rules)) {
        add("something lies buried", *buried);
    }
    for (const Actor* other : rules.level().actors.within(Rect::around(here, near))) {
        const content::CreatureDef& kind = rules.kind_of(*other);
        if (!rules.is_hero(*other) && !contains(rules.world().player.learning.met, other->kind) &&
            kind.xp > 0) {
            add(a_creature(rules.content, *other) + " waits", other->pos);
        }
    }
    return facts;
}

/// What the seed holds for the quests that have not begun.
std::vector<Fact> facts_of_quests(const ReadContext& rules) {
    std::vector<Fact> facts;
    for (const content::QuestRef quest : rules.content.all<content::QuestDef>()) {
        const world::QuestDraw drawn = draw_of(rules, quest);
        if (drawn.place.place && drawn.target && !result_of(rules, quest)) {
            facts.push_back({fmt::format("If you are asked after {}, try {}.",
                                         drawn.name.empty()
                                             ? with_article(rules.content[drawn.target].look.name)
                                             : drawn.name,
                                         locale_name(rules, drawn.place))});
        }
    }
    return facts;
}

std::string worn(const std::string& text) {
    return view::weather_mark + text + view::weather_mark;
}

/// One that has not been told. Each sort is as likely as another, however many there are of it.
std::optional<Fact> draw_fact(RuleContext& rules, bool of_guises) {
    const std::vector<std::string>& told = rules.player.learning.hints;
    std::vector<std::vector<Fact>> sorts{of_guises ? facts_of_guises(rules) : std::vector<Fact>{},
                                         facts_of_this_level(rules), facts_of_quests(rules)};
    for (std::vector<Fact>& facts : sorts) {
        std::erase_if(facts, [&](const Fact& fact) {
            return contains(told, fact.text) || contains(told, worn(fact.text));
        });
    }
    std::erase_if(sorts, [](const std::vector<Fact>& facts) { return facts.empty(); });
    if (sorts.empty()) {
        tell(rules, "It is nothing that you did not know.");
        return std::nullopt;
    }
    const std::vector<Fact>& facts = rules.rng.pick(sorts);
    return rules.rng.pick(facts);
}

} // namespace

void hear_rumour(RuleContext& rules) {
    // Gossip is cheap, and would otherwise leave the notebook nothing to do.
    constexpr std::size_t tells_of_guises_until = 10;
    if (const std::optional<Fact> fact =
            draw_fact(rules, rules.player.learning.hints.size() < tells_of_guises_until)) {
        rules.player.learning.hints.push_back(fact->text);
        if (fact->gives_away) {
            identify(rules, fact->gives_away);
        } else {
            tell(rules, '"' + fact->text + '"', Tone::speech);
        }
    }
}

void read_hint(RuleContext& rules) {
    if (const std::optional<Fact> fact = draw_fact(rules, true)) {
        rules.player.learning.hints.push_back(worn(fact->text));
        tell(rules, "You make out: \"" + worn(fact->text) + '"', Tone::speech);
    }
}

} // namespace andon::rules
