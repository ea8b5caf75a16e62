// The deeds by which honour is won and lost.
#pragma once

#include "content/look.hpp"

namespace andon::content {

/// What the rules notice the hero doing. Nothing done to someone who is after the hero is a fault.
enum class Conduct {
    strike_helpless, ///< A person who is asleep, unaware or has yielded.
    beat_stronger,   ///< In open fight, a foe with more health than the hero.
    win_challenge,
    flee_challenge,
    lay_spirit,
    lay_tale,
    spare,
    kill_sparable, ///< A person who had yielded, or would have.
    pass_unseen,   ///< Going down from a level on which nobody saw the hero.
    be_unmasked,
    bind_spirit,
    harm_by_magic, ///< A person.
    theft,         ///< Taking what lies under a roof in a town.
    assault,       ///< On a peaceful person.
    murder
};
constexpr auto names_of(Conduct /*tag*/) {
    return names("strike_helpless", "beat_stronger", "win_challenge", "flee_challenge",
                 "lay_spirit", "lay_tale", "spare", "kill_sparable", "pass_unseen", "be_unmasked",
                 "bind_spirit", "harm_by_magic", "theft", "assault", "murder");
}

struct DeedDef {
    static constexpr std::string_view noun = "deed";
    static constexpr std::string_view source = "data/deeds";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::string text; ///< For the ledger: "Struck someone who could not answer".
    int honour = 0;
    std::optional<Conduct> on;     ///< Without one, only dialogue, quests and terrain name it.
    std::vector<ClassRef> classes; ///< Whose vow it is. With none, it is everyone's.
    CreatureRef for_killing;       ///< It does not count if this unique died by another hand.
    bool witnessed = false;        ///< Counts only if a witness gets away to tell of it.
    std::optional<int> most;       ///< How often it counts, so that grinding earns nothing.

    void describe(auto& schema) {
        schema.need("text", text, cosmetic);
        schema.need("honour", honour, modifier);
        schema.may("on", on);
        schema.may("classes", classes);
        schema.may("witnessed", witnessed);
        schema.may("for_killing", for_killing);
        schema.may("most", most, positive);
        schema.check(honour <= 0 || most, "honour", "is gained, so `most` must limit how often");
    }
};

} // namespace andon::content
