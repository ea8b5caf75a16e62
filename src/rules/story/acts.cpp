// What dialogue and quests may do.
#include "base/text.hpp"
#include "rules/awareness.hpp"
#include "rules/belongings.hpp"
#include "rules/clock.hpp"
#include "rules/effects/effects.hpp"
#include "rules/guises.hpp"
#include "rules/magic.hpp"
#include "rules/narration.hpp"
#include "rules/progress.hpp"
#include "rules/society.hpp"
#include "rules/story/dialogue.hpp"
#include "rules/story/hints.hpp"
#include "rules/story/honour.hpp"
#include "rules/story/quests.hpp"
#include "rules/story/script.hpp"
#include "rules/story/shops.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

namespace act = content::act;

struct Player {
    Turn& turn;
    Actor& hero;
    Actor* speaker;
    const Context& context;

    std::string filled(const std::string& text) const { return fill_in(turn, text, context.quest); }

    void operator()(const act::Experience& act) const { gain_experience(turn, act.value); }
    void operator()(const act::Teach& act) const { raise_rank(turn, hero, act.value); }
    void operator()(const act::Start& act) const { begin_quest(turn, act.value); }
    void operator()(const act::Advance& act) const { advance(turn, act.quest, act.stage); }
    void operator()(const act::Flag& act) const { raise_flag(turn, act.value); }
    void operator()(const act::Deed& act) const { commit(turn, act.value); }
    void operator()(const act::Trade& act) const { open_shop(turn, hero, act.value); }
    void operator()(const act::Converse& act) const { open_talk(turn, act.value); }
    void operator()(const act::Tell& act) const { tell(turn, filled(act.value), Tone::speech); }
    void operator()(const act::Rumour& /*act*/) const { hear_rumour(turn); }
    void operator()(const act::Apply& act) const {
        set_off(turn, act.value, hero, {{}, "killed by a bargain"});
    }

    void operator()(const act::Give& act) const {
        // What is handed over is named by whoever gives it.
        identify(turn, act.item);
        const int each = turn.content[act.item].is(ItemTrait::stacks) ? act.count : 1;
        for (int left = act.count; left > 0; left -= each) {
            give(turn, hero, make_item(turn, act.item, each));
        }
        tell(turn, "You receive " + an_item(turn, {{}, act.item, act.count}) + ".", Tone::good);
    }

    void operator()(const act::Take& act) const {
        if (const int taken = use_up(turn, hero, act.item, act.count); taken > 0) {
            tell(turn, "You part with " + an_item(turn, {{}, act.item, taken}) + ".");
        }
    }

    void operator()(const act::Pay& act) const {
        turn.player.money -= std::min(turn.player.money, act.value);
    }

    void operator()(const act::Earn& act) const {
        turn.player.money += std::max(0, act.value);
        tell(turn, fmt::format("You receive {} mon.", act.value), Tone::good);
    }

    void operator()(const act::Sleep& act) const {
        const auto wakes =
            act.value == content::Hours::day ? view::Daylight::dawn : view::Daylight::dusk;
        turn.idle_turns = turns_until(turn.content, turn.world(), wakes);
        tell(turn, fmt::format("You sleep until {}.", name_of(wakes)));
    }

    void operator()(const act::Atone& act) const { atone(turn, act.value); }

    void operator()(const act::Truce& act) const {
        turn.player.standing.truces.push_back(act.value);
        for (Actor* other : turn.level().actors.all()) {
            if (turn.kind_of(*other).faction == act.value && other != &hero) {
                other->mind.grudges.clear();
                calm_down(turn, *other);
            }
        }
    }

    void operator()(const act::Story& act) const {
        view::Story story{context.quest ? turn.content[context.quest].title : ""};
        for (const std::string& paragraph : act.value) {
            story.paragraphs.push_back(filled(paragraph));
        }
        turn.notices.emplace_back(std::move(story));
    }

    void operator()(const act::Win& act) const {
        if (!turn.world().ending) {
            turn.world().ending = {view::Fate::won, act.value};
        }
    }

    void operator()(const act::Place& act) const {
        const world::Cast cast = context.quest ? cast_of(turn, context.quest) : world::Cast{};
        world::Arrival arrival{act.where.value_or(cast.place), act.monster, "", {}, act.item};
        if (!act.monster && !act.item) {
            arrival.monster = cast.target;
        }
        if (arrival.monster && arrival.monster == cast.target) {
            arrival.name = cast.name;
            arrival.quest = context.quest;
        }
        for (const content::Band& band : act.escort) {
            arrival.escort.insert(arrival.escort.end(), band.count.roll(turn.rng), band.monster);
        }
        turn.story().awaited.push_back(std::move(arrival));
    }

    void operator()(const act::Offend& /*act*/) const {
        if (speaker != nullptr) {
            speaker->mind.stance = world::Stance::free;
            give_offence(turn, hero, *speaker, Offence::grave_wound);
        }
    }

    void operator()(const act::Spare& /*act*/) const {
        if (speaker != nullptr) {
            spare(turn, *speaker);
        }
    }

    void operator()(const act::Rob& /*act*/) const {
        if (speaker != nullptr) {
            spare(turn, *speaker, true);
        }
    }

    void operator()(const act::Depart& /*act*/) const {
        if (speaker != nullptr) {
            spare(turn, *speaker);
            send_away(turn, *speaker);
        }
    }
};

} // namespace

void enact(Turn& turn, const content::Acts& acts, const Context& context) {
    for (const content::Act& each : acts) {
        if (--turn.acts_left < 0) {
            return;
        }
        std::visit(Player{turn, *turn.hero(), turn.level().actors.find(context.speaker), context},
                   each);
    }
}

int mon_cost(const Setting& setting, const content::Acts& acts) {
    int mon = 0;
    for (const content::Act& each : acts) {
        const auto* pay = std::get_if<act::Pay>(&each);
        const auto* atone = std::get_if<act::Atone>(&each);
        mon += pay != nullptr ? pay->value : 0;
        mon += atone != nullptr && atone->value == content::Penance::money
                   ? penance_due(setting, atone->value)
                   : 0;
    }
    return mon;
}

std::optional<std::string> obstacle_to(const Setting& setting, const content::Acts& acts) {
    const Actor& hero = *setting.hero();
    for (const content::Act& each : acts) {
        if (const auto* take = std::get_if<act::Take>(&each);
            take != nullptr && count_carried(hero, take->item) < take->count) {
            return "You lack " + an_item(setting, {{}, take->item, take->count}) + ".";
        }
        const auto* teach = std::get_if<act::Teach>(&each);
        if (auto obstacle = teach != nullptr ? obstacle_to_teaching(setting, hero, teach->value)
                                             : std::nullopt) {
            return obstacle;
        }
    }
    if (mon_cost(setting, acts) > setting.world().player.money) {
        return "You lack the mon.";
    }
    return std::nullopt;
}

} // namespace andon::rules
