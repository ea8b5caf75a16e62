// The tests that dialogue, quests and barred places may make.
#include "rules/belongings.hpp"
#include "rules/clock.hpp"
#include "rules/magic.hpp"
#include "rules/population.hpp"
#include "rules/senses.hpp"
#include "rules/society.hpp"
#include "rules/story/quests.hpp"
#include "rules/story/script.hpp"

namespace andon::rules {

namespace {

namespace test = content::test;

struct Judge {
    const ReadContext& rules;
    const world::World& world;
    const Actor& hero;
    const Actor* speaker;
    content::QuestRef quest;

    bool operator()(const test::Class& is) const { return contains(is.value, world.player.role); }
    bool operator()(const test::Honour& is) const {
        return world.player.standing.honour >= is.value;
    }
    bool operator()(const test::Money& is) const { return world.player.money >= is.value; }
    bool operator()(const test::Lanterns& is) const { return world.lanterns >= is.value; }
    bool operator()(const test::Relics& is) const {
        return circumstances(rules, &hero).relics >= is.value;
    }
    bool operator()(const test::Has& has) const {
        return count_carried(hero, has.item) >= has.count;
    }
    bool operator()(const test::Flag& is) const { return contains(world.story.flags, is.value); }
    bool operator()(const test::When& is) const { return hours(rules.content, world) == is.value; }
    bool operator()(const test::Begun& is) const { return world.story.quests.contains(is.value); }
    bool operator()(const test::Skill& is) const { return rank_in(hero, is.skill) >= is.rank; }

    bool operator()(const test::Reached& is) const {
        return world.levels.contains(key_of(is.value));
    }

    bool operator()(const test::Unseen& is) const {
        const world::Level* level = find_in(world.levels, key_of(is.value));
        return level == nullptr || level->record.times_seen == 0;
    }

    bool operator()(const test::Done& is) const {
        return result_of(rules, is.value) == content::Result::done;
    }

    bool operator()(const test::Failed& is) const {
        return result_of(rules, is.value) == content::Result::failed;
    }

    bool operator()(const test::At& is) const {
        const world::Quest* begun = find_in(world.story.quests, is.quest);
        return begun != nullptr && begun->stage == is.stage;
    }

    bool operator()(const test::Fallen& is) const {
        const std::optional<content::Downfall> how = downfall_of(rules, is.who, quest);
        return how && (!is.how || is.how == how);
    }

    bool operator()(const test::Alone& /*is*/) const {
        const auto is_company = [&](const Actor* other) {
            return other != speaker && other->mind.awareness != Awareness::asleep &&
                   other->mind.stance == world::Stance::free &&
                   are_friends(rules, *other, *speaker) &&
                   rules.has_line_of_sight(speaker->pos, other->pos);
        };
        return speaker != nullptr &&
               std::ranges::none_of(rules.level().actors.within(
                                        Rect::around(speaker->pos, rules.tuning.senses.calm.light)),
                                    is_company);
    }

    bool operator()(const test::Yielded& /*is*/) const {
        return speaker != nullptr && speaker->mind.stance == world::Stance::yielded;
    }

    bool operator()(const test::Hostile& /*is*/) const {
        return speaker != nullptr && attitude_of(rules, *speaker) == view::Attitude::hostile;
    }

    bool operator()(const test::Disguised& /*is*/) const {
        return disguise_of(rules.content, hero).has_value();
    }

    bool operator()(const test::InLight& /*is*/) const {
        return rules.brightness(hero.pos) != Brightness::dark;
    }

    bool operator()(const test::Meeting& is) const {
        constexpr int together = 2;
        const std::vector<const Actor*> all = rules.level().actors.all();
        const auto find = [&](content::CreatureRef kind) {
            return find_where(all, [&](const Actor* each) {
                return each->kind == kind && each->mind.stance == world::Stance::free;
            });
        };
        const auto* first = find(is.first);
        const auto* second = find(is.second);
        return first != nullptr && second != nullptr &&
               steps_between((*first)->pos, (*second)->pos) <= together &&
               rules.has_line_of_sight((*first)->pos, (*second)->pos);
    }
};

} // namespace

bool holds(const ReadContext& rules, const content::Requirement& requirement,
           const ScriptScope& scope) {
    const Judge judge{rules, rules.world(), *rules.hero(), rules.level().actors.find(scope.speaker),
                      scope.quest};
    const auto passes = [&](const content::Test& each) { return std::visit(judge, each); };
    return std::ranges::all_of(requirement.all, passes) &&
           std::ranges::none_of(requirement.none, passes);
}

std::optional<content::Downfall> downfall_of(const ReadContext& rules, content::CreatureRef who,
                                             content::QuestRef quest) {
    const world::StoryState& story = rules.world().story;
    const world::Quest* begun = who ? nullptr : find_in(story.quests, quest);
    if (begun != nullptr && begun->target_fell) {
        return begun->target_fell;
    }
    const content::Downfall* how =
        find_in(story.fallen, begun != nullptr ? begun->drawn.target : who);
    return how != nullptr ? std::optional{*how} : std::nullopt;
}

} // namespace andon::rules
