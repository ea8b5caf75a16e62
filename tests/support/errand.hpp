// A campaign in which one side quest has been taken on, with a chosen twist.
#pragma once

#include "support/campaign.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace andon::test {

class Errand : public Campaign {
public:
    /// The seed draws the rest of the cast. Without a twist, it draws that too.
    explicit Errand(const std::string& quest, const std::string& twist = "",
                    const std::string& role = "tester", std::uint64_t seed = 1);

    const content::QuestDef& def() const { return (*test_content())[quest_]; }
    const world::QuestDraw& cast() const { return world().story.quests.at(quest_).drawn; }
    const std::string& target() const { return test_content()->key(cast().target); }
    const std::string& giver() const;
    const std::string& now_at() const { return world().story.quests.at(quest_).stage; }
    bool is(content::Result result) const { return def().stages.at(now_at()).ends == result; }

    /// To where the target is. Nobody is cleared away.
    void set_out();
    /// Stands beside the target with the lantern open, or with every light about put out.
    void meet(content::Lit where);
    void tell_target(std::string_view words);
    void kill_target() { kill(target()); }
    /// Beats the target, and lets it go with these words.
    void spare_target(std::string_view words);
    void go_home();
    /// Goes back to the giver, and says this. Returns the mon that it brought.
    int report(std::string_view words);
    /// Brings the present stage's deadline forward to now. Throws if it has none.
    void run_out_of_time();

private:
    content::QuestRef quest_;
};

} // namespace andon::test
