// What is seen to between fights: skills, gear, oil, rest and finding out what things are.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

constexpr int refills_below = 100;
constexpr int longest_rest = 1500;
constexpr std::size_t roomy_pack = view::pack_slots - 4;

int merit_of(const BotContext& look, const content::Rank& rank) {
    int merit = bot::merit_of(rank.stats);
    for (const content::SpellRef art : rank.arts) {
        const content::Effects& effects = look.content[art].effects;
        const bool heals = content::first_of<effect::Heal>(effects) != nullptr;
        const bool hurts = content::first_of<effect::Harm>(effects) != nullptr ||
                           content::first_of<effect::Strike>(effects) != nullptr;
        merit += heals ? 25 : hurts ? 12 : 3;
    }
    return merit;
}

Decision sort_pack(const BotContext& look) {
    for (const CarriedItem& item : look.hero.pack) {
        if (!item.worn && look.kind_of(item).slot && is_an_improvement(look, look.kind_of(item))) {
            return action::Use{{item.letter}};
        }
    }
    if (look.hero.pack.size() <= roomy_pack) {
        return std::nullopt;
    }
    return action::Drop{{find_least(look.hero.pack, [&](const CarriedItem& item) {
                             return worth_of(look, item);
                         })->letter}};
}

Decision rest_up(BotContext& look) {
    // In the last place, with lanterns to spare, time is cheaper than blood.
    constexpr int spare_lanterns = 15;
    const bool always = look.memory.style == Style::always_rests ||
                        (look.known.level.place == look.content.tuning.tales.last_hall.place &&
                         look.known.calendar.lanterns > spare_lanterns);
    const int ki = look.hero.stats.ki == 0 ? 100 : look.hero.ki * 100 / look.hero.stats.ki;
    const bool ailing =
        std::ranges::any_of(look.hero.conditions, [&](const view::ActiveCondition& each) {
            return look.content[each.kind].harmful && each.turns_left > 0 && each.turns_left < 20;
        });
    const bool needed = always ? look.health() < 100 || ki < 100 : look.health() < 90 || ki < 50;
    const bool rested = look.health() >= 97 && ki >= 85;
    look.memory.sat_down_at = look.memory.resting ? look.memory.sat_down_at : look.now;
    look.memory.resting = needed || (look.memory.resting && !rested);
    // Something is draining it as fast as it recovers, so it must get up and go on.
    if (look.memory.resting && look.now - look.memory.sat_down_at > longest_rest) {
        return std::nullopt;
    }
    // What a gaze keeps renewing will not wear off while its owner is in view.
    if (!look.memory.resting && (!ailing || look.known.nearest_foe() != nullptr)) {
        return std::nullopt;
    }
    Decision choice =
        look.health() < 70 && ki > 80 ? look.use_art_that<effect::Heal>() : std::nullopt;
    if (!choice && ki < 50 && look.health() > 70) {
        choice = look.use_art_that<effect::RestoreKi>();
    }
    return choice.value_or(action::Wait{});
}

Decision taste_something(BotContext& look) {
    const CarriedItem* unknown = find_where(look.hero.pack, [&](const CarriedItem& item) {
        return look.kind_of(item).is(content::ItemTrait::appearance) &&
               !look.memory.tasted.contains(item.looks_like);
    });
    if (unknown == nullptr || !look.known.creatures.empty() || look.hero.level < 3 ||
        look.health() < 90) {
        return std::nullopt;
    }
    look.memory.tasted.insert(unknown->looks_like);
    return action::Use{{unknown->letter}};
}

} // namespace

Decision learn(BotContext& look) {
    if (look.hero.skill_points == 0) {
        return std::nullopt;
    }
    std::vector<view::SkillNote> open = look.queries.skills();
    std::erase_if(open, [](const view::SkillNote& note) { return note.obstacle.has_value(); });
    const view::SkillNote* best = find_least(open, [&](const view::SkillNote& note) {
        return -merit_of(look, look.content[note.skill].ranks[note.rank]);
    });
    return best != nullptr ? Decision{action::Learn{best->skill}} : std::nullopt;
}

Decision keep_up(BotContext& look) {
    if (look.is_hunted() && look.now >= look.memory.here.ignores_foes_until) {
        return std::nullopt;
    }
    const CarriedItem* lantern = look.known.lantern();
    Decision choice = lantern != nullptr && lantern->turns_left < refills_below
                          ? look.use_item_that<effect::Refuel>()
                          : std::nullopt;
    choice = choice ? choice : sort_pack(look);
    // Whatever is hurting it from out of sight, standing still is no answer.
    if (choice || !look.is_prudent() || look.was_just_hurt()) {
        return choice;
    }
    choice = rest_up(look);
    return choice ? choice : taste_something(look);
}

} // namespace andon::bot
