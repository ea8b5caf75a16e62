// A drawn map on which one great tale walks. Its haunter is drawn as `H`.
#pragma once

#include "support/scene.hpp"

namespace andon::test {

class TaleScene : public Scene {
public:
    TaleScene(std::string_view tale, std::string_view drawing, const Staging& staging = {});
    /// The same map, haunter and all, with the tale untold.
    static Scene untold(std::string_view tale, std::string_view drawing,
                        const Staging& staging = {});

    bool walks() const;
    /// It is at rest, and the hero has its keepsake.
    bool is_remedied() const;
    /// Talks to the haunter, if no talk is open, and gives the answer that has these words in it.
    void say(std::string_view words);

private:
    content::TaleRef tale_;
};

} // namespace andon::test
