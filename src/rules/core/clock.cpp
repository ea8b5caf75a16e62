#include "rules/core/clock.hpp"

namespace andon::rules {

namespace {

constexpr int minutes_per_hour = 60;
constexpr int minutes_per_day = 24 * minutes_per_hour;

int minutes_since_first_midnight(const content::Content& content, const world::World& world) {
    const content::Descent* descent = world.story.plan.descent(content);
    return descent != nullptr
               ? descent->hour * minutes_per_hour +
                     world.now.whole_turns() / descent->turns_to_a_minute
               : content.tuning.start.hour * minutes_per_hour + world.now.whole_turns();
}

int turns_in(const content::Content& content, const world::World& world, int minutes) {
    const content::Descent* descent = world.story.plan.descent(content);
    return descent != nullptr ? minutes * descent->turns_to_a_minute : minutes;
}

/// The minutes at which dawn, day, dusk and night begin. The night is centred on midnight.
std::array<int, 4> sky_changes(const content::Content& content, const world::World& world) {
    const content::ClockTuning& clock = content.tuning.clock;
    const int dawn =
        clock.seasons[world.season % clock.seasons.size()].night_hours * minutes_per_hour / 2;
    const int night = minutes_per_day - dawn;
    return {dawn, dawn + clock.twilight_turns, night - clock.twilight_turns, night};
}

} // namespace

view::Daylight daylight(const content::Content& content, const world::World& world) {
    const int minute = minutes_since_first_midnight(content, world) % minutes_per_day;
    const auto passed = std::ranges::count_if(sky_changes(content, world),
                                              [&](int change) { return change <= minute; });
    return static_cast<view::Daylight>(passed % 4);
}

Ticks next_sky_change(const content::Content& content, const world::World& world) {
    const int minute = minutes_since_first_midnight(content, world) % minutes_per_day;
    int soonest = minutes_per_day;
    for (const int change : sky_changes(content, world)) {
        soonest = std::min(soonest, (change - minute - 1 + minutes_per_day) % minutes_per_day + 1);
    }
    return turns(world.now.whole_turns() + turns_in(content, world, soonest));
}

content::Hours hours(const content::Content& content, const world::World& world) {
    return daylight(content, world) == view::Daylight::night ? content::Hours::night
                                                             : content::Hours::day;
}

int turns_until(const content::Content& content, const world::World& world, view::Daylight when) {
    const int minute = minutes_since_first_midnight(content, world) % minutes_per_day;
    const int begins = sky_changes(content, world)[(static_cast<std::size_t>(when) + 3) % 4];
    return turns_in(content, world, (begins - minute - 1 + minutes_per_day) % minutes_per_day + 1);
}

view::Calendar calendar(const content::Content& content, const world::World& world) {
    const int minutes = minutes_since_first_midnight(content, world);
    return {world.now.whole_turns(),
            1 + minutes / minutes_per_day,
            minutes % minutes_per_day,
            daylight(content, world),
            static_cast<int>(world.season % content.tuning.clock.seasons.size()),
            world.lanterns};
}

} // namespace andon::rules
