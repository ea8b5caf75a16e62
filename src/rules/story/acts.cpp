// What dialogue and quests may do.
#include "rules/story/acts.hpp"

#include "rules/core/clock.hpp"
#include "rules/core/pending.hpp"
#include "rules/core/totals.hpp"
#include "rules/mechanics/awareness/awareness.hpp"
#include "rules/mechanics/awareness/offence.hpp"
#include "rules/mechanics/conditions.hpp"
#include "rules/mechanics/death.hpp"
#include "rules/mechanics/hints.hpp"
#include "rules/mechanics/items/identification.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/skills.hpp"
#include "rules/mechanics/sparing.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/spells.hpp"
#include "rules/query/story/campaign.hpp"
#include "rules/query/story/conduct.hpp"
#include "rules/query/story/dialogue.hpp"
#include "rules/query/story/quests.hpp"
#include "rules/query/story/requirements.hpp"
#include "rules/story/dialogue.hpp"
#include "rules/story/honour.hpp"
#include "rules/story/omens.hpp"
#include "rules/story/progress.hpp"
#include "rules/story/quests.hpp"
#include "rules/story/shops.hpp"

namespace andon::rules {

namespace {

namespace act = content::act;

struct ActRunner {
    RuleContext& rules;
    Actor& hero;
    Actor* speaker;
    const ScriptScope& scope;

    std::string filled(const std::string& text) const { return fill_in(rules, text, scope.quest); }

    void operator()(const act::Experience& act) const { gain_experience(rules, act.value); }
    void operator()(const act::Teach& act) const { raise_rank(rules, hero, act.value); }
    void operator()(const act::Start& act) const { begin_quest(rules, act.value); }
    void operator()(const act::Advance& act) const { advance(rules, act.quest, act.stage); }
    void operator()(const act::Flag& act) const { raise_flag(rules, act.value); }
    void operator()(const act::Deed& act) const { commit(rules, act.value); }
    void operator()(const act::Trade& act) const { open_shop(rules, hero, act.value); }
    void operator()(const act::Converse& act) const { open_talk(rules, act.value); }
    void operator()(const act::Tell& act) const { rules.emit(fact::Told{filled(act.value)}); }
    void operator()(const act::Rumour& /*act*/) const { hear_rumour(rules); }
    void operator()(const act::Apply& act) const {
        queue_effects(rules, act.value, hero, {.means = Means::bargain});
    }

    void operator()(const act::Give& act) const {
        // What is handed over is named by whoever gives it.
        identify(rules, act.item);
        const int each = rules.content[act.item].is(ItemTrait::stacks) ? act.count : 1;
        view::Thing received;
        for (int left = act.count; left > 0; left -= each) {
            const Item item = make_item(rules, act.item, each, false, act.make);
            received = thing_of(rules.content, item);
            give(rules, hero, item);
        }
        received.count = act.count;
        rules.emit(fact::ItemReceived{received});
    }

    void operator()(const act::Take& act) const {
        if (const int taken = use_up(rules, hero, act.item, act.count); taken > 0) {
            rules.emit(fact::ItemSurrendered{{act.item, taken}});
        }
    }

    void operator()(const act::Pay& act) const {
        rules.player.money -= std::min(rules.player.money, act.value);
    }

    void operator()(const act::Earn& act) const {
        add_to_total(rules.player.money, std::max(0, act.value));
        rules.emit(fact::MoneyReceived{act.value});
    }

    void operator()(const act::Snuff& act) const {
        rules.world().lanterns = std::max(0, rules.world().lanterns - act.value);
        rules.emit(fact::LanternDied{rules.world().lanterns});
    }

    void operator()(const act::Relight& act) const {
        int& lanterns = rules.world().lanterns;
        lanterns = std::clamp(lanterns + act.value, 0, most_lanterns(rules));
        rules.emit(fact::LanternsRelit{lanterns});
    }

    void operator()(const act::Curse& act) const {
        inflict_for_good(rules, hero, act.value, {.means = Means::bargain});
    }

    void operator()(const act::GiveUp& act) const {
        if (const Item* worn = worn_in(rules.content, hero, act.value)) {
            rules.emit(
                fact::ItemSurrendered{thing_of(rules.content, take(rules, hero, worn->letter, 1))});
        }
    }

    void operator()(const act::Choose& act) const {
        if (const std::optional<world::Omen>& omen = rules.story().omen) {
            choose_tale(rules, omen->tales.at(act.value - 1));
        }
    }

    void operator()(const act::Sleep& act) const {
        const auto wakes =
            act.value == content::Hours::day ? view::Daylight::dawn : view::Daylight::dusk;
        rules.command.idle_turns = turns_until(rules.content, rules.world(), wakes);
        rules.emit(fact::Slept{wakes});
    }

    void operator()(const act::Atone& act) const { atone(rules, act.value); }

    void operator()(const act::Truce& act) const {
        rules.player.standing.truces.push_back(act.value);
        for (Actor* other : rules.level().actors.all()) {
            if (rules.kind_of(*other).faction == act.value && other != &hero) {
                other->mind.grudges.clear();
                calm_down(rules, *other);
            }
        }
    }

    void operator()(const act::Narrate& act) const {
        fact::Narrated story{scope.quest};
        for (const std::string& paragraph : act.value) {
            story.paragraphs.push_back(filled(paragraph));
        }
        rules.emit(story);
    }

    void operator()(const act::Win& act) const { end_run(rules, {view::Fate::won, act.value}); }

    void operator()(const act::Place& act) const {
        const world::QuestDraw drawn =
            scope.quest ? draw_of(rules, scope.quest) : world::QuestDraw{};
        world::Arrival arrival{act.where.value_or(drawn.place), act.monster, "", {}, act.item};
        if (!act.monster && !act.item) {
            arrival.monster = drawn.target;
        }
        if (arrival.monster && arrival.monster == drawn.target) {
            arrival.name = drawn.name;
            arrival.quest = scope.quest;
        }
        for (const content::Band& band : act.escort) {
            arrival.escort.insert(arrival.escort.end(), band.count.roll(rules.rng), band.monster);
        }
        rules.story().awaited.push_back(std::move(arrival));
    }

    void operator()(const act::Offend& /*act*/) const {
        if (speaker != nullptr) {
            speaker->mind.stance = world::Stance::free;
            give_offence(rules, hero, *speaker, Offence::grave_wound);
        }
    }

    void operator()(const act::Spare& /*act*/) const {
        if (speaker != nullptr) {
            spare(rules, *speaker);
        }
    }

    void operator()(const act::Rob& /*act*/) const {
        if (speaker != nullptr) {
            spare(rules, *speaker, true);
        }
    }

    void operator()(const act::Depart& /*act*/) const {
        if (speaker != nullptr) {
            spare(rules, *speaker);
            send_away(rules, *speaker);
        }
    }
};

} // namespace

void run_acts(RuleContext& rules, const content::Acts& acts, const ScriptScope& scope) {
    for (const content::Act& each : acts) {
        if (--rules.command.acts_left < 0) {
            return;
        }
        std::visit(ActRunner{rules, *rules.hero(), rules.actor(scope.speaker), scope}, each);
    }
}

int mon_cost(const ReadContext& rules, const content::Acts& acts) {
    int mon = 0;
    for (const content::Act& each : acts) {
        if (const auto* pay = std::get_if<act::Pay>(&each)) {
            mon += pay->value;
        }
        const auto* atone = std::get_if<act::Atone>(&each);
        if (atone != nullptr && atone->value == content::Penance::money) {
            mon += penance_due(rules, atone->value);
        }
    }
    return mon;
}

std::optional<Refusal> obstacle_to(const ReadContext& rules, const content::Choice& choice) {
    if (!choice.otherwise.empty() &&
        !holds(rules, choice.requirement,
               {rules.world().story.talk->speaker, present_node(rules)->about})) {
        return Refusal{Code::barred, choice.otherwise};
    }
    return obstacle_to(rules, choice.then);
}

std::optional<Refusal> obstacle_to(const ReadContext& rules, const content::Acts& acts) {
    const Actor& hero = *rules.hero();
    for (const content::Act& each : acts) {
        if (const auto* take = std::get_if<act::Take>(&each);
            take != nullptr && count_carried(hero, take->item) < take->count) {
            return Refusal{Code::lacks_item, view::Thing{take->item, take->count}};
        }
        if (const auto* give_up = std::get_if<act::GiveUp>(&each);
            give_up != nullptr && worn_in(rules.content, hero, give_up->value) == nullptr) {
            return Refusal{Code::barred, "You have no such thing in use."};
        }
        if (const auto* snuff = std::get_if<act::Snuff>(&each);
            snuff != nullptr && snuff->value >= rules.world().lanterns) {
            return Refusal{Code::barred, "Too few lanterns are left."};
        }
        const auto* teach = std::get_if<act::Teach>(&each);
        if (auto obstacle =
                teach != nullptr ? obstacle_to_teaching(rules, hero, teach->value) : std::nullopt) {
            return obstacle;
        }
    }
    if (mon_cost(rules, acts) > rules.world().player.money) {
        return Refusal{Code::lacks_money};
    }
    return std::nullopt;
}

} // namespace andon::rules
