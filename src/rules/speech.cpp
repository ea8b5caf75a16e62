#include "rules/speech.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"
#include "rules/noise.hpp"

#include <fmt/core.h>

namespace andon::rules {

bool speak(RuleContext& rules, const Actor& speaker, content::Cue cue) {
    const content::VoiceRef voice = rules.kind_of(speaker).voice;
    const auto* lines = voice ? find_in(rules.content[voice].lines, cue) : nullptr;
    if (lines == nullptr || lines->empty()) {
        return false;
    }
    // Wording is decoration, so it draws nothing from the stream of play.
    const std::string& line =
        (*lines)[mix(speaker.id.number, static_cast<std::uint64_t>(rules.now().count)) %
                 lines->size()];
    const bool shouted = cue == content::Cue::spots || cue == content::Cue::mourns;
    const Tone tone = shouted || cue == content::Cue::yields ? Tone::warning : Tone::speech;
    if (hero_sees(rules, speaker)) {
        tell(rules,
             fmt::format("{} {}, \"{}\"", the(rules, speaker), shouted ? "shouts" : "says", line),
             tone);
    } else if (reaches_hero(rules, speaker.pos, rules.tuning.noise.shout / (shouted ? 1 : 2))) {
        tell(rules,
             fmt::format("A {} to the {}: \"{}\"", shouted ? "shout" : "voice",
                         name_of(direction_towards(rules.hero()->pos, speaker.pos)), line),
             tone);
        mark_heard(rules, speaker.pos);
    }
    return true;
}

} // namespace andon::rules
