// The tests that dialogue, quests and barred places may make.
#include "rules/query/story/requirements.hpp"

#include "rules/core/clock.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/ground.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/lighting.hpp"
#include "rules/query/odds.hpp"
#include "rules/query/senses.hpp"
#include "rules/query/spells.hpp"
#include "rules/query/stats.hpp"
#include "rules/query/story/campaign.hpp"
#include "rules/query/story/quests.hpp"

namespace andon::rules {

namespace {

namespace test = content::test;

struct Tester {
    const ReadContext& rules;
    const world::World& world;
    const Actor& subject;
    const Actor* speaker;
    content::QuestRef quest;

    bool operator()(const test::Class& is) const { return contains(is.value, world.player.role); }
    bool operator()(const test::Honour& is) const {
        return world.player.standing.honour >= is.value;
    }
    bool operator()(const test::Money& is) const { return world.player.money >= is.value; }
    bool operator()(const test::Lanterns& is) const { return world.lanterns >= is.value; }
    bool operator()(const test::Relics& is) const {
        return relics_carried(rules.content, subject) >= is.value;
    }
    bool operator()(const test::Has& has) const {
        return count_carried(subject, has.item) >= has.count;
    }
    bool operator()(const test::Flag& is) const {
        return contains(world.story.flags, is.value) || contains(world.story.plan.flags, is.value);
    }
    bool operator()(const test::When& is) const { return hours(rules.content, world) == is.value; }
    bool operator()(const test::Begun& is) const { return world.story.quests.contains(is.value); }
    bool operator()(const test::Skill& is) const { return rank_in(subject, is.skill) >= is.rank; }

    bool operator()(const test::Reached& is) const {
        return world.levels.contains(key_of(rules, is.value));
    }

    bool operator()(const test::Unseen& is) const {
        const world::Level* level = find_in(world.levels, key_of(rules, is.value));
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
        return speaker != nullptr && rules.hero() != nullptr &&
               attitude_of(rules, *speaker) == view::Attitude::hostile;
    }

    bool operator()(const test::Disguised& /*is*/) const {
        return is_disguised(rules.content, subject);
    }

    bool operator()(const test::InLight& /*is*/) const { return !rules.is_dark(subject.pos); }

    bool operator()(const test::Here& is) const {
        return rules.level().key == key_of(rules, is.value);
    }
    bool operator()(const test::Hero& /*is*/) const { return rules.is_hero(subject); }
    bool operator()(const test::Roused& /*is*/) const {
        return subject.mind.awareness > Awareness::calm;
    }
    bool operator()(const test::Hurt& is) const { return subject.health() <= is.value; }
    bool operator()(const test::Suffers& is) const { return suffers(subject, is.value); }
    bool operator()(const test::Against& is) const {
        return speaker != nullptr && rules.kind_of(*speaker).is(is.value);
    }

    bool operator()(const test::Bright& /*is*/) const {
        return rules.brightness(subject.pos) == Brightness::bright;
    }
    bool operator()(const test::Lamps& is) const {
        return lamps_reaching(rules, subject.pos) >= is.value;
    }
    bool operator()(const test::CarriesLight& /*is*/) const {
        return has_lit_item(rules.content, subject.pack);
    }
    bool operator()(const test::OnShadow& /*is*/) const {
        return speaker != nullptr && contains(shadow_of(rules, *speaker), subject.pos);
    }
    bool operator()(const test::OtherBright& /*is*/) const {
        return speaker != nullptr && rules.brightness(speaker->pos) == Brightness::bright;
    }
    bool operator()(const test::OtherShadowed& /*is*/) const {
        return speaker != nullptr && !shadow_of(rules, *speaker).empty();
    }
    bool operator()(const test::OtherUnaware& /*is*/) const {
        return speaker != nullptr && is_unaware(rules, *speaker, subject);
    }

    bool operator()(const test::Beside& /*is*/) const {
        return speaker != nullptr && can_reach(rules, subject.pos, speaker->pos, 1);
    }
    bool operator()(const test::OtherRoused& /*is*/) const {
        return speaker != nullptr && speaker->mind.awareness > Awareness::calm;
    }
    bool operator()(const test::OtherAsleep& /*is*/) const {
        return speaker != nullptr && speaker->mind.awareness == Awareness::asleep;
    }
    bool operator()(const test::OtherHunts& /*is*/) const {
        return speaker != nullptr && speaker->mind.is_hunting(subject.id);
    }
    bool operator()(const test::OtherIs& is) const {
        return speaker != nullptr && is_in(rules.content, *speaker, is.value);
    }
    bool operator()(const test::Beset& is) const {
        return std::ranges::count_if(all_directions, [&](Direction way) {
                   const Actor* other = rules.level().actors.at(subject.pos + way);
                   return other != nullptr && other->mind.is_after(subject.id);
               }) >= is.value;
    }
    bool operator()(const test::Walled& /*is*/) const {
        const Direction ahead =
            speaker != nullptr ? direction_towards(subject.pos, speaker->pos) : subject.facing;
        return rules.terrain(subject.pos + opposite(ahead)).is(TerrainTrait::solid);
    }
    bool operator()(const test::Wet& /*is*/) const {
        return rules.terrain(subject.pos).is(TerrainTrait::water);
    }

    bool operator()(const test::Offered& is) const { return world.story.plan.offers(is.value); }
    bool operator()(const test::OtherKind& is) const {
        return speaker != nullptr && speaker->kind == is.value;
    }
    bool operator()(const test::Within& is) const {
        return speaker != nullptr && steps_between(subject.pos, speaker->pos) <= is.value;
    }
    bool operator()(const test::InSight& /*is*/) const {
        return speaker != nullptr && rules.has_line_of_sight(subject.pos, speaker->pos);
    }
    bool operator()(const test::Facing& /*is*/) const {
        if (speaker == nullptr) {
            return false;
        }
        const Pos ahead = offset(subject.facing);
        const Pos other = speaker->pos - subject.pos;
        return ahead.x * other.x + ahead.y * other.y > 0;
    }
    bool is_at_hand(const auto& is_there) const {
        return is_there(subject.pos) || std::ranges::any_of(all_directions, [&](Direction way) {
                   return is_there(subject.pos + way);
               });
    }
    bool operator()(const test::ByItem& is) const {
        return is_at_hand([&](Pos pos) {
            return std::ranges::count(rules.pile(pos), is.value, &Item::kind) > 0;
        });
    }
    bool operator()(const test::ByFlame& /*is*/) const {
        return is_at_hand([&](Pos pos) { return has_lit_item(rules.content, rules.pile(pos)); });
    }
    bool operator()(const test::ByTerrain& is) const {
        return is_at_hand(
            [&](Pos pos) { return contains(is.value, rules.level().terrain_at(pos)); });
    }
    bool operator()(const test::ByCreature& is) const {
        return is_at_hand([&](Pos pos) {
            const Actor* third = rules.level().actors.at(pos);
            return third != nullptr && third != &subject && third != speaker &&
                   rules.kind_of(*third).is(is.value);
        });
    }
    bool operator()(const test::Unarmed& /*is*/) const {
        return worn_in(rules.content, subject, content::Slot::weapon) == nullptr;
    }
    bool operator()(const test::Hidden& /*is*/) const { return subject.hidden_since.has_value(); }
    bool operator()(const test::Count& is) const {
        const int count = tally_of(rules, is.tally);
        return count >= is.least && count <= is.most.value_or(count);
    }
    bool operator()(const test::Beam& /*is*/) const {
        const Item* lantern = lantern_of(rules.content, subject);
        return lantern != nullptr && lantern->deadline && lantern->beam;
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

bool passes_all(const Tester& tester, const content::Requirement& requirement) {
    const auto passes = [&](const content::Test& each) { return std::visit(tester, each); };
    return std::ranges::all_of(requirement.all, passes) &&
           std::ranges::none_of(requirement.none, passes);
}

} // namespace

bool holds(const ReadContext& rules, const content::Requirement& requirement,
           const ScriptScope& scope) {
    const Actor* subject = scope.bearer ? rules.actor(scope.bearer) : rules.hero();
    if (subject == nullptr) {
        return requirement.empty();
    }
    return passes_all(
        Tester{rules, rules.world(), *subject, rules.actor(scope.speaker), scope.quest},
        requirement);
}

bool holds_between(const ReadContext& rules, const content::Requirement& requirement,
                   const Actor& bearer, const Actor& other) {
    return passes_all(Tester{rules, rules.world(), bearer, &other}, requirement);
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
