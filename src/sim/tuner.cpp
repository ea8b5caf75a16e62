#include "sim/tuner.hpp"

#include "base/fields.hpp"
#include "base/text.hpp"
#include "content/load/derive.hpp"

#include <fmt/core.h>

#include <cmath>

namespace andon::sim {

namespace {

using content::Bounds;
using content::Content;

struct Found {
    int* value = nullptr;
    Bounds bounds;
};

/// A schema that follows a path of keys, and of places in lists, down to a number.
struct Finder {
    std::span<const std::string_view> path;
    Found& found;

    template <class T>
    void need(std::string_view key, T& value, Bounds bounds = {}) {
        if (!path.empty() && path.front() == key) {
            Finder{path.subspan(1), found}.enter(value, bounds);
        }
    }
    template <class T>
    void may(std::string_view key, T& value, Bounds bounds = {}) {
        need(key, value, bounds);
    }
    void shorthand(std::string_view key, content::Reactions& reactions, const auto& spelling) {
        for (content::Reaction& reaction : reactions) {
            if (spelling.matches(reaction)) {
                auto&& keys = spelling.keys_of(reaction);
                need(key, keys);
            }
        }
    }

    void check(bool /*holds*/, std::string_view /*key*/, std::string_view /*otherwise*/) {}

    template <class T>
    void enter(T& value, Bounds bounds) {
        if constexpr (std::is_same_v<T, int>) {
            found = path.empty() ? Found{&value, bounds} : found;
        } else if constexpr (std::is_same_v<T, Dice>) {
            enter(value.bonus, {-value.count, bounds.most});
        } else if constexpr (is_instance<T, std::optional>) {
            if (value) {
                enter(*value, bounds);
            }
        } else if constexpr (is_instance<T, std::variant>) {
            std::visit([&](auto& each) { enter(each, bounds); }, value);
        } else if constexpr (MapLike<T>) {
            for (auto& entry : value) {
                if constexpr (std::is_enum_v<typename T::key_type>) {
                    need(name_of(entry.first), entry.second, bounds);
                }
            }
        } else if constexpr (ListLike<T>) {
            for (std::size_t index = 0; index < value.size(); ++index) {
                need(std::to_string(index), value[index], bounds);
            }
        } else if constexpr (requires { value.describe(*this); }) {
            value.describe(*this);
        }
    }
};

template <class Def>
void look_in(Content& content, Finder finder) {
    if (finder.path.size() > 2 && finder.path[0] == Def::noun) {
        if (const auto ref = content.find<Def>(finder.path[1])) {
            Finder{finder.path.subspan(2), finder.found}.enter(content.table<Def>().defs[ref.index],
                                                               {});
        }
    }
}

Found find(Content& content, const std::string& path) {
    const std::vector<std::string_view> keys = split(path, '.');
    Found found;
    Finder finder{keys, found};
    finder.need("rules", content.tuning);
    look_in<content::CreatureDef>(content, finder);
    look_in<content::ItemDef>(content, finder);
    look_in<content::QualityDef>(content, finder);
    look_in<content::SpellDef>(content, finder);
    look_in<content::SkillDef>(content, finder);
    look_in<content::ConditionDef>(content, finder);
    look_in<content::ClassDef>(content, finder);
    look_in<content::PlaceDef>(content, finder);
    if (found.value == nullptr) {
        throw Failure(
            fmt::format("\"{}\" names no number in the data. A path is like monster.rat.hp, "
                        "monster.rat.attacks.0.damage or rules.combat.dark_aim.",
                        path));
    }
    return found;
}

} // namespace

int value_at(Content content, const std::string& path) {
    return *find(content, path).value;
}

void set_value(Content& content, const std::string& path, int value) {
    const Found found = find(content, path);
    if (value < found.bounds.least || value > found.bounds.most) {
        throw Failure(
            fmt::format("{} must be from {} to {}.", path, found.bounds.least, found.bounds.most));
    }
    *found.value = value;
    content::derive(content);
}

std::vector<Trial> tune(const Content& content, const std::vector<Knob>& knobs, double target,
                        const std::function<double(const content::SharedContent&)>& win_rate) {
    int steps = 1;
    for (const Knob& knob : knobs) {
        steps = std::max(steps, magnitude(knob.to - knob.from));
    }
    std::vector<Trial> trials;
    const auto is_above = [&](int step) {
        const auto changed = std::make_shared<Content>(content);
        Trial trial;
        for (const Knob& knob : knobs) {
            trial.values.push_back(
                knob.from + static_cast<int>(std::int64_t{knob.to - knob.from} * step / steps));
            set_value(*changed, knob.path, trial.values.back());
        }
        trial.percent = win_rate(changed);
        trials.push_back(trial);
        return trial.percent > target;
    };
    int low = 0;
    int high = steps;
    const bool starts_above = is_above(low);
    // If both ends lie on one side of the target, nothing between them is likely to be nearer.
    for (const bool crosses = is_above(high) != starts_above; crosses && high - low > 1;) {
        const int middle = low + (high - low) / 2;
        (is_above(middle) == starts_above ? low : high) = middle;
    }
    std::ranges::stable_sort(trials, {},
                             [&](const Trial& trial) { return std::abs(trial.percent - target); });
    return trials;
}

} // namespace andon::sim
