#include "rules/mechanics/hints.hpp"

#include "rules/mechanics/items/burial.hpp"
#include "rules/mechanics/items/identification.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/story/campaign.hpp"
#include "rules/query/story/quests.hpp"
#include "rules/query/story/requirements.hpp"
#include "view/names.hpp"
#include "view/weathering.hpp"

namespace andon::rules {

namespace {

struct Hint {
    std::string text;
    content::ItemRef gives_away;
};

std::vector<Hint> hints_of_appearances(const ReadContext& rules) {
    std::vector<Hint> hints;
    for (const auto& [kind, appearance] : rules.world().appearances) {
        if (apparent_item(rules, kind) != kind) {
            hints.push_back({view::identity_hint(rules.content, appearance, kind), kind});
        }
    }
    return hints;
}

std::vector<Hint> hints_of_this_level(const ReadContext& rules) {
    constexpr int near = 40;
    const Pos here = rules.hero()->pos;

    std::vector<Hint> hints;
    const auto add = [&](content::CreatureRef waiting, Pos pos) {
        const std::optional<view::LevelKey> level =
            rules.level().plan ? std::nullopt : std::optional{rules.level().key};
        hints.push_back(
            {view::direction_hint(rules.content, level, waiting, direction_towards(here, pos))});
    };
    if (const std::optional<Pos> buried = sought_cell(rules)) {
        add({}, *buried);
    }
    for (const Actor* other : rules.level().actors.within(Rect::around(here, near))) {
        const content::CreatureDef& kind = rules.kind_of(*other);
        if (!rules.is_hero(*other) && !contains(rules.world().player.learning.met, other->kind) &&
            kind.xp > 0) {
            add(other->kind, other->pos);
        }
    }
    return hints;
}

/// What the seed holds for the province's quests that have not begun.
std::vector<Hint> hints_of_quests(const ReadContext& rules) {
    if (const content::CampaignDef* campaign = campaign_of(rules);
        campaign != nullptr && campaign->descent) {
        return {};
    }
    std::vector<Hint> hints;
    for (const content::QuestRef quest : rules.content.all<content::QuestDef>()) {
        const world::QuestDraw drawn = draw_of(rules, quest);
        if (drawn.place.place && drawn.target && !result_of(rules, quest) &&
            rules.world().story.plan.offers(quest)) {
            hints.push_back({view::quest_hint(rules.content, drawn.target, drawn.name,
                                              locale_name(rules, drawn.place))});
        }
    }
    return hints;
}

/// What the hero needs to know: the remedies of the tales that walk, and the campaign's secrets.
std::vector<Hint> hints_of_the_story(const ReadContext& rules) {
    const world::StoryState& story = rules.world().story;
    std::vector<Hint> hints;
    for (const world::Haunting& telling : story.hauntings) {
        for (const std::string& rumour : rules.content[telling.tale].rumours) {
            hints.push_back({rumour});
        }
    }
    if (story.plan.terms.campaign) {
        for (const content::Rumour& rumour : rules.content[story.plan.terms.campaign].rumours) {
            if (holds(rules, rumour.requirement)) {
                hints.push_back({fill_in(rules, rumour.text, {})});
            }
        }
    }
    return hints;
}

std::string worn(const std::string& text) {
    return view::weather_mark + text + view::weather_mark;
}

/// One that has not been told. The story's come at least half the time; else each sort is as likely
/// as another, however many there are of it.
std::optional<Hint> draw_hint(RuleContext& rules, bool of_appearances) {
    const std::vector<std::string>& told = rules.player.learning.hints;
    std::vector<std::vector<Hint>> sorts{
        of_appearances ? hints_of_appearances(rules) : std::vector<Hint>{},
        hints_of_this_level(rules), hints_of_quests(rules), hints_of_the_story(rules)};
    for (std::vector<Hint>& hints : sorts) {
        std::erase_if(hints, [&](const Hint& hint) {
            return contains(told, hint.text) || contains(told, worn(hint.text));
        });
    }
    const bool is_story_next = !sorts.back().empty() && rules.rng.percent(50);
    std::erase_if(sorts, [](const std::vector<Hint>& hints) { return hints.empty(); });
    if (sorts.empty()) {
        rules.emit(fact::Foiled{rules.player.actor, fact::Obstacle::nothing_new});
        return std::nullopt;
    }
    const std::vector<Hint>& hints = is_story_next ? sorts.back() : rules.rng.pick(sorts);
    return rules.rng.pick(hints);
}

} // namespace

void hear_rumour(RuleContext& rules) {
    // Gossip is cheap, and would otherwise leave the notebook nothing to do.
    constexpr std::size_t tells_of_guises_until = 10;
    if (const std::optional<Hint> hint =
            draw_hint(rules, rules.player.learning.hints.size() < tells_of_guises_until)) {
        rules.player.learning.hints.push_back(hint->text);
        if (hint->gives_away) {
            identify(rules, hint->gives_away);
        } else {
            rules.emit(fact::HintLearnt{hint->text, false});
        }
    }
}

void overhear(RuleContext& rules, content::TaleRef tale) {
    std::vector<std::string>& told = rules.player.learning.hints;
    if (const std::string* fresh =
            find_where(rules.content[tale].rumours, [&](const std::string& each) {
                return !contains(told, each) && !contains(told, worn(each));
            })) {
        told.push_back(*fresh);
        rules.emit(fact::HintLearnt{*fresh, false});
    }
}

void read_hint(RuleContext& rules) {
    if (const std::optional<Hint> hint = draw_hint(rules, true)) {
        rules.player.learning.hints.push_back(worn(hint->text));
        rules.emit(fact::HintLearnt{worn(hint->text), true});
    }
}

} // namespace andon::rules
