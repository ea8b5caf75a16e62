#include "narration/durations.hpp"

#include "base/text.hpp"

namespace andon::narration {

std::string span_of_time(const view::Knowledge& knowledge, int turns) {
    constexpr int minutes_per_hour = 60;
    const content::CampaignRef campaign = knowledge.terms.campaign;
    const bool descends = campaign && (*knowledge.content)[campaign].descent;
    const int hour = minutes_per_hour *
                     (descends ? (*knowledge.content)[campaign].descent->turns_to_a_minute : 1);
    return turns < 2 * hour ? counted(turns, "turn") : counted(turns / hour, "hour");
}

} // namespace andon::narration
