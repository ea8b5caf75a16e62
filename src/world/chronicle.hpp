// What a run has done that is remembered after it, and the dead of other runs that it may meet.
#pragma once

#include "view/terms.hpp"
#include "world/mind.hpp"

namespace andon::world {

struct Ghost {
    view::DeadHero was;
    ActorId actor; ///< Once it has risen.
    bool laid = false;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, was, actor, laid); }
};

struct Chronicle {
    std::vector<content::FeatRef> feats;
    std::vector<content::TaleRef> remedied;
    std::vector<content::QualityRef> woken;
    std::vector<Ghost> ghosts;
    int lapses = 0;
    Ticks excused_until; ///< One slip is not counted twice.
    std::optional<content::Manner> died;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, feats, remedied, woken, ghosts, lapses, excused_until, died);
    }
};

} // namespace andon::world
