// Moving, fighting, wounds, conditions and death.
#include "narration/lines/lines.hpp"

namespace andon::narration {

namespace {

using fact::Obstacle;

struct BodyLines : Lines {
    std::string by(const view::Who& who) const { return who.kind ? " by " + the(who) : ""; }

    void operator()(const fact::Moved& moved) const {
        if (moved.gait == fact::Gait::leap) {
            say(moved.who, "leap.");
        }
        const bool on_foot = moved.gait == fact::Gait::walk || moved.gait == fact::Gait::leap;
        if (moved.who.is_hero && on_foot && content[moved.terrain].in_dark) {
            say("You tread on " + the(moved.terrain) + "!", Tone::warning);
        }
    }

    void operator()(const fact::Displaced& displaced) const {
        const view::Who& who = displaced.who;
        switch (displaced.force) {
        case fact::Force::vanished:
            return say(who, "slip away.");
        case fact::Force::pushed:
            return say(who, "are thrown back" + by(displaced.other) + ".",
                       if_hero(who, Tone::warning));
        case fact::Force::pulled:
            return say(who, "are drawn in" + by(displaced.other) + ".",
                       if_hero(who, Tone::warning));
        case fact::Force::swapped:
            return say(who, "change places with " + the(displaced.other) + ".");
        }
    }

    void operator()(const fact::Bumped& bump) const {
        say(bump.who, "walk into " + the(bump.other) + "!", Tone::warning);
    }

    void operator()(const fact::Hid& hid) const {
        say(hid.who, hid.under_water ? "slide under the water." : "hide.");
    }

    void operator()(const fact::Surfaced& surfaced) const {
        say(surfaced.who, "come up, gasping.", Tone::warning);
    }

    void operator()(const fact::Foiled& foiled) const {
        const view::Who& who = foiled.who;
        switch (foiled.obstacle) {
        case Obstacle::behind_boulder:
            return say(who, "heave, but something is behind " + the(foiled.terrain) + ".");
        case Obstacle::no_landing:
            return say(who, "pull up short: something is in the way.", Tone::warning);
        case Obstacle::blocked_doorway:
            return say(who, "find something in the way.");
        case Obstacle::watched:
            return say("It is no use: something in the dark is looking straight at you.",
                       Tone::warning);
        case Obstacle::nothing_to_read:
            return say(who, "find nothing more in it.");
        case Obstacle::will_not_talk:
            return say(who, "are in no mood to talk.");
        case Obstacle::nothing_unknown:
            return say("You know all that you carry.");
        case Obstacle::nothing_new:
            return say("It is nothing that you did not know.");
        case Obstacle::cannot_be_bound:
            return say(who, "are not one to be bound.");
        case Obstacle::too_strong_to_bind:
            return say(who, "are still too strong to be bound.");
        }
    }

    void operator()(const fact::Attacked& attack) const {
        const Tone tone = if_hero(attack.target, attack.hit ? Tone::harm : Tone::warning);
        const std::string ending = attack.damage > 0 ? fmt::format(" for {}.", attack.damage) : ".";
        if (attack.missile) {
            say(fmt::format("{} {} {}{}", the(*attack.missile), attack.hit ? "hits" : "misses",
                            the(attack.target), ending),
                tone);
        } else if (attack.hit) {
            say(attack.who,
                fmt::format("{} {}{}{}", attack.verb, the(attack.target),
                            attack.unaware ? " unawares" : "", ending),
                tone);
        } else {
            say(attack.who, "miss " + the(attack.target) + ".", tone);
        }
    }

    void operator()(const fact::Wounded& wounded) const {
        if (wounded.element) {
            // A condition's name says what kind of harm it does.
            const std::string element = wounded.element == content::Element::plain ||
                                                wounded.cause.means == view::Means::condition
                                            ? ""
                                            : fmt::format("{} ", name_of(*wounded.element));
            say(wounded.who,
                fmt::format("take {} {}damage{}.", wounded.damage, element,
                            blame("from", wounded.cause)),
                if_hero(wounded.who, Tone::harm));
        }
        if (wounded.who.is_hero && wounded.newly_failing) {
            say("You are close to death!", Tone::danger);
        }
    }

    void operator()(const fact::Resisted& resisted) const { say(resisted.who, "are unharmed."); }

    void operator()(const fact::Healed& healed) const {
        constexpr int worth_telling = 5;
        if (healed.amount >= worth_telling) {
            say(healed.who, fmt::format("regain {} health.", healed.amount),
                if_hero(healed.who, Tone::good));
        }
    }

    void operator()(const fact::Died& died) const {
        if (died.who.is_hero) {
            say("You die.", Tone::harm);
        } else {
            say(died.who, died.fades ? "fade away." : "fall.",
                died.for_hero ? Tone::good : Tone::plain);
        }
    }

    void operator()(const fact::Departed& departed) const {
        const bool spirit = content[departed.who.kind].is(content::CreatureTrait::spirit);
        say(departed.who, spirit ? "fade away." : "leave.");
    }

    void operator()(const fact::ConditionGained& gained) const {
        const content::ConditionDef& kind = content[gained.condition];
        if (!kind.quiet && (!gained.lasting || gained.who.is_hero)) {
            // A foe's blow or spell speaks for itself, and to blame "something" says nothing.
            const view::Cause& cause = gained.cause;
            const bool is_told = cause.means == view::Means::blow ||
                                 (cause.means == view::Means::spell && !cause.by.is_hero);
            const bool needs_cause =
                gained.who.is_hero && kind.harmful && !is_told && origin(cause) != the(view::Who{});
            say(gained.who,
                "are " + kind.name + (needs_cause ? blame("because of", cause) : "") + ".",
                if_hero(gained.who, kind.harmful ? Tone::harm : Tone::good));
        }
    }

    void operator()(const fact::ConditionLost& lost) const {
        if (!content[lost.condition].quiet) {
            say(lost.who, "are no longer " + content[lost.condition].name + ".");
        }
    }

    void operator()(const fact::WoundUp& wound_up) const {
        say(wound_up.who, content[wound_up.spell].wind_up + "!", Tone::warning);
    }

    void operator()(const fact::SpellCast& cast) const {
        say(cast.who, content[cast.spell].deed + ".",
            cast.who.is_hero ? Tone::plain : Tone::warning);
    }

    void operator()(const fact::Flew& flight) const {
        const auto* item = std::get_if<content::ItemRef>(&flight.what);
        const content::Look& look = item != nullptr
                                        ? content[*item].look
                                        : content[std::get<content::SpellRef>(flight.what)].look;
        notices.emplace_back(view::Flight{flight.cells, look.glyph, look.colour});
    }

    void operator()(const fact::Burst& burst) const {
        view::Burst shown{burst.cells, '*', content::Colour::orange};
        if (burst.spell) {
            shown.glyph = content[burst.spell].look.glyph;
            shown.colour = content[burst.spell].look.colour;
        }
        notices.emplace_back(std::move(shown));
    }

    void operator()(const fact::Reacted& reacted) const {
        std::string subject = reacted.who.is_hero ? "your body" : the(reacted.who);
        if (std::holds_alternative<content::ItemRef>(reacted.source) ||
            std::holds_alternative<content::SkillRef>(reacted.source)) {
            subject =
                (reacted.who.is_hero ? "your " : possessive(subject) + " ") + name(reacted.source);
        } else if (const auto* terrain = std::get_if<content::TerrainRef>(&reacted.source)) {
            subject = the(*terrain);
        }
        say(subject + " " + reacted.does + ".", if_hero(reacted.who, Tone::good));
    }

    void operator()(const fact::Summoned& summoned) const {
        say(summoned.who, "rise from " + a(summoned.vessel) + ".",
            summoned.master.is_hero ? Tone::good : Tone::warning);
    }

    void operator()(const fact::Bound& bound) const { say(bound.who, "are bound.", Tone::good); }

    void operator()(const auto& /*other*/) const {}
};

} // namespace

void narrate_body(const Lines& lines, const view::Fact& fact) {
    fact.visit(BodyLines{lines});
}

} // namespace andon::narration
