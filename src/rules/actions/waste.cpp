#include "rules/actions/waste.hpp"

#include "base/overloaded.hpp"
#include "content/effect_profile.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/stats.hpp"

namespace andon::rules {

namespace {

using view::question::Waste;

/// Over a quarter of it would run down the outside.
bool would_spill(const ReadContext& rules, const Actor& hero, int oil) {
    const Item* lantern = lantern_of(rules.content, hero);
    if (lantern == nullptr) {
        return true;
    }
    const ItemProperties properties = properties_of(rules.content, *lantern);
    const int room = properties.lasts() - fuel_left(rules, *lantern).whole_turns();
    return 4 * room < 3 * std::min(properties.optics().stretched(oil), properties.lasts());
}

bool is_needless(const ReadContext& rules, const Actor& hero, const content::Effect& effect) {
    return std::visit(Overloaded{[&](const content::effect::Heal& heal) {
                                     return hero.hp >= hero.max_hp && !heal.past_most;
                                 },
                                 [&](const content::effect::Cure& cure) {
                                     return std::ranges::count(hero.conditions, cure.condition,
                                                               &world::Condition::kind) == 0;
                                 },
                                 [&](const content::effect::RestoreKi& restore) {
                                     return restore.amount > 0 &&
                                            hero.ki >= stats_of(rules.content, hero).ki;
                                 },
                                 [&](const content::effect::Refuel& refuel) {
                                     return would_spill(rules, hero, refuel.turns);
                                 },
                                 [](const auto& /*other*/) { return false; }},
                      effect);
}

} // namespace

Objection confirm_if_needless(const ReadContext& rules, const content::Effects& effects) {
    if (effects.empty() || !std::ranges::all_of(effects, [&](const content::Effect& each) {
            return is_needless(rules, *rules.hero(), each);
        })) {
        return std::nullopt;
    }
    return Waste{profile(rules.content, effects).oil > 0 ? Waste::Of::oil : Waste::Of::remedy};
}

Objection confirm_if_short(const ReadContext& rules, Pos target, std::span<const Pos> reached) {
    const auto holds_someone = [&](Pos pos) {
        return pos != rules.hero()->pos && known_creature(rules, *rules.hero(), pos) != nullptr;
    };
    return holds_someone(target) && std::ranges::none_of(reached, holds_someone)
               ? Waste{Waste::Of::reach}
               : Objection{};
}

} // namespace andon::rules
