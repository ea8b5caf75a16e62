#include "rules/effects/effects.hpp"

#include "content/effect_profile.hpp"
#include "rules/effects/appliers.hpp"
#include "rules/mechanics/awareness/noise.hpp"
#include "rules/mechanics/awareness/offence.hpp"
#include "rules/mechanics/death.hpp"

#include <functional>

namespace andon::rules {

namespace {

/// Far more than any honest chain needs. Deaths are never dropped, and cannot go on for ever.
constexpr std::size_t most_effects = 1000;

void apply_pending(RuleContext& rules, const PendingEffect& pending) {
    Actor* target = rules.actor(pending.target);
    std::visit(
        [&](const auto& each) {
            if constexpr (requires { apply_at(rules, each, pending.pos, pending.cause); }) {
                apply_at(rules, each, pending.pos, pending.cause);
            } else if (target != nullptr && target->is_alive()) {
                const auto deed = [&] { apply(rules, each, *target, pending.cause); };
                if (profile(rules.content, *pending.effect).harms(rules.kind_of(*target))) {
                    as_an_attack(rules, *target, pending.cause, deed);
                } else {
                    deed();
                }
            }
        },
        *pending.effect);
}

} // namespace

void as_an_attack(RuleContext& rules, Actor& target, const Cause& cause,
                  const std::function<void()>& deed) {
    const Actor* culprit = rules.actor(cause.by.id);
    if (culprit != nullptr) {
        const auto* spell = std::get_if<content::SpellRef>(&cause.source);
        rules.emit(fact::AttackBegun{culprit->id, target.id,
                                     spell != nullptr && rules.content[*spell].magic});
    }
    deed();
    if (culprit != nullptr) {
        give_offence(rules, *culprit, target,
                     target.is_alive() ? Offence::wound : Offence::killing);
    }
}

void resolve_pending(RuleContext& rules) {
    for (std::size_t next = 0; next < rules.pending.size(); ++next) {
        // Copied, because carrying it out may grow the queue.
        const Pending each = rules.pending[next];
        if (const auto* death = std::get_if<PendingDeath>(&each)) {
            die(rules, *death);
        } else if (const auto* noise = std::get_if<PendingNoise>(&each)) {
            if (const Actor* maker = rules.actor(noise->maker)) {
                make_noise(rules, {maker->pos, noise->loudness, Sound::clatter, maker});
            }
        } else if (next < most_effects) {
            apply_pending(rules, std::get<PendingEffect>(each));
        }
    }
    rules.pending.clear();
}

} // namespace andon::rules
