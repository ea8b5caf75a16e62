// Noticing and being noticed.
#include "narration/lines/lines.hpp"

namespace andon::narration {

namespace {

std::string_view sound_of(fact::Din din) {
    switch (din) {
    case fact::Din::fighting:
        return "fighting";
    case fact::Din::grinding:
        return "stone grinding";
    case fact::Din::breaking:
        return "something breaking";
    case fact::Din::loud:
        break;
    }
    return "a loud noise";
}

struct MindLines : Lines {
    void operator()(const fact::Noticed& noticed) const {
        if (noticed.target.is_hero && noticed.startled) {
            say(noticed.who, "notice you!", Tone::warning);
        }
    }

    void operator()(const fact::BossSeen& seen) const {
        say(content[seen.kind].first_sight, Tone::danger);
    }

    void operator()(const fact::Woke& woke) const { say(woke.who, "wake.", Tone::warning); }

    void operator()(const fact::Lulled& lulled) const {
        say(lulled.who, lulled.asleep ? "fall asleep." : "forget what the fuss was about.");
    }

    void operator()(const fact::Distracted& distracted) const {
        say(distracted.who, "turn towards the light.");
    }

    void operator()(const fact::AlarmRaised& /*fact*/) const {
        say("The alarm is up. Everyone here will be watchful for a while.", Tone::warning);
    }

    void operator()(const fact::Unmasked& unmasked) const {
        say(unmasked.who, "are seen through! For a while, no disguise will do.", Tone::warning);
    }

    void operator()(const fact::FoundOut& found) const {
        say(found.who, "are found out!", Tone::warning);
    }

    void operator()(const fact::PoseDropped& dropped) const {
        say(dropped.who, "stop being " + a(dropped.thing) + "!", Tone::warning);
    }

    void operator()(const fact::TrueShapeSeen& seen) const {
        view::Who seeming = seen.who;
        seeming.kind = seen.seemed;
        say(fmt::format("{}, {} is {}!", seen.up_close ? "Up close" : "Seen truly", the(seeming),
                        view::a_creature(content, seen.who.kind)),
            Tone::warning);
    }

    void operator()(const fact::Yielded& yielded) const {
        if (yielded.silently) {
            say(yielded.who, "yield.", Tone::warning);
        }
    }

    void operator()(const fact::Spared& spared) const {
        if (spared.had_yielded) {
            say(fmt::format("You {} {}.", spared.robbed ? "rob" : "spare", the(spared.who)),
                Tone::good);
        }
        if (!spared.given_up.empty()) {
            say(spared.who, "give up " + all_of(spared.given_up) + ".");
        }
    }

    void operator()(const fact::Bolted& bolted) const { say(bolted.who, "bolt, noisily."); }

    void operator()(const fact::Spoke& spoke) const {
        const bool shouted = is_shouted(spoke.cue);
        const Tone tone =
            shouted || spoke.cue == content::Cue::yields ? Tone::warning : Tone::speech;
        if (spoke.heard_from) {
            say(fmt::format("A {} to the {}: \"{}\"", shouted ? "shout" : "voice",
                            name_of(*spoke.heard_from), spoke.text),
                tone);
        } else {
            say(fmt::format("{} {}, \"{}\"", the(spoke.who), shouted ? "shouts" : "says",
                            spoke.text),
                tone);
        }
    }

    void operator()(const fact::Heard& heard) const {
        say(fmt::format("You hear {} to the {}.", sound_of(heard.din), name_of(heard.from)));
    }

    void operator()(const auto& /*other*/) const {}
};

} // namespace

void narrate_mind(const Lines& lines, const view::Fact& fact) {
    fact.visit(MindLines{lines});
}

} // namespace andon::narration
