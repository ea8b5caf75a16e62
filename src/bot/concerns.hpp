// What a bot may be concerned with. Each is asked in turn, and has a file of its own.
#pragma once

#include "bot/bot_context.hpp"

namespace andon::bot {

/// Kept back from teachers and luxuries, for medicine and oil.
inline constexpr int money_reserve = 80;

// autopilot.cpp
/// The whole of that style.
view::Action press_the_chore_keys(BotContext& context);

// talking.cpp
Decision choose_answer(BotContext& context);
// upkeep.cpp
Decision learn_skill(BotContext& context);
Decision do_upkeep(BotContext& context);
// survival.cpp
Decision survive(BotContext& context);
/// Out from under a blow that has been shown.
Decision sidestep(BotContext& context);
// lighting.cpp
Decision manage_light(BotContext& context);
/// For a turn that would otherwise be spent waiting for the foe to come.
Decision aim_at(BotContext& context, const SeenCreature& foe);
/// Turns the beam on one of the living who is near enough, and will not fall to a single blow.
Decision dazzle(BotContext& context, const SeenCreature& foe);

// lamps.cpp
/// Lights those that the dead would rise at, or that a foe can only be hurt by.
Decision tend_lamps(BotContext& context);
/// Goes to a lamp that makes rest quick, and lights it. Nothing if none is so near, or it is there.
Decision go_to_rest(BotContext& context, int most_steps);
Decision take_oil_from_lamp(BotContext& context);
// fighting.cpp
Decision fight(BotContext& context);
// tactics.cpp
/// Nothing if a plain blow, or closing in, would be better.
Decision best_art_or_item(const BotContext& context, const SeenCreature& foe, bool in_reach);
/// In hundredths of a point.
int expected_damage(const view::Odds& odds);
/// The damage to be expected in a turn from those who are hunting within so many steps.
int threat_within(const BotContext& context, int steps);
// questing.cpp
view::Action advance_quest(BotContext& context);
// tasks.cpp
/// Takes up another task from the log, if there is a better one than it has.
Decision choose_task(BotContext& context);
/// It never runs out of time, so it costs nothing to have in hand.
bool is_easy_errand(const content::QuestDef& quest);
// shopping.cpp
Decision visit_town(BotContext& context);
/// Nothing when there is no more to sell or buy.
Decision trade(const BotContext& context, const view::Counter& counter);

// navigation.cpp
Decision go_to(BotContext& context, Pos goal);
Decision go_to(BotContext& context, view::LevelKey level);
Decision explore_here(BotContext& context);
/// To somewhere at random, for want of anything better.
Decision roam(BotContext& context);
Decision approach_and_talk(BotContext& context, const SeenCreature& other);
bool will_not_budge(const BotContext& context, const SeenCreature& other);
/// Someone asleep in a doorway stops an automatic action as surely as a wall does.
Decision clear_the_way(const BotContext& context);
/// A route that bends round someone only while they are in view can go to and fro for ever.
Decision break_deadlock(BotContext& context);

// outfitting.cpp
/// Wears the best gear, fits the best parts and spends its wicks.
Decision outfit(BotContext& context);
Decision take_gift(BotContext& context);

// merit.cpp. A point of accuracy is 1, and an ordinary blow about 100.
int merit_of(const content::Stats& stats);
int merit_of(const BotContext& context, const content::Reactions& reactions);
int merit_of(const BotContext& context, const content::Optics& optics);

// appraisal.cpp
/// Of something that is worn, wielded or fitted, or of a lantern.
int merit_of(const BotContext& context, content::ItemRef kind, const content::Make& make,
             bool uncanny = false);
int merit_of(const BotContext& context, const CarriedItem& item);
/// The worst of what is worn in a slot, if the slot is full.
const CarriedItem* to_be_replaced(const BotContext& context, content::Slot slot);
/// How much better it would be than what it would replace.
int gain_from(const BotContext& context, content::ItemRef kind, const content::Make& make,
              bool uncanny);
/// Of anything carried, remembered or on sale.
int gain_from(const BotContext& context, const auto& item) {
    return gain_from(context, item.looks_like, item.make, item.uncanny);
}
/// How sorry it would be to part with it.
int worth_of(const BotContext& context, const CarriedItem& item);
/// How many of a kind of supply it would like to carry.
int wanted_stock(const BotContext& context, const content::ItemDef& kind);

// remedies.cpp
/// Tries the remedy of a tale whose haunter is in view, where it is one that a bot can follow.
Decision try_remedy(BotContext& context);
/// What it would rather have told: the higher the better.
int taste_for(const BotContext& context, content::TaleRef tale);

} // namespace andon::bot
