#include "rules/mechanics/awareness/speech.hpp"

#include "base/hash.hpp"
#include "rules/mechanics/awareness/noise.hpp"
#include "rules/query/hero_sight.hpp"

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

    fact::Spoke speech{speaker.id, cue, line};
    if (!hero_sees(rules, speaker) &&
        reaches_hero(rules, speaker.pos, rules.tuning.noise.shout / (is_shouted(cue) ? 1 : 2))) {
        speech.heard_from = direction_towards(rules.hero()->pos, speaker.pos);
        mark_heard(rules, speaker.pos);
    }
    rules.emit(speech);
    return true;
}

} // namespace andon::rules
