#include "bench/probe.hpp"

#include "base/failure.hpp"
#include "base/files.hpp"
#include "base/rng.hpp"
#include "base/search.hpp"

#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <thread>

namespace andon::bench {

namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds patience{20};
/// A key that has brought no answer by then never will.
constexpr std::chrono::milliseconds silence{50};
constexpr int most_prompts = 40;
constexpr std::u32string_view ground = U".,'<>$\u00b7";

double milliseconds_since(Clock::time_point then) {
    return std::chrono::duration<double, std::milli>(Clock::now() - then).count();
}

class Player {
public:
    explicit Player(const Contestant& contestant)
        : contestant_(contestant), terminal_(contestant.program) {}

    /// Returns the time that the game took to get to its map.
    double start() {
        await_idle(patience);
        const double launch = milliseconds_since(launched_);
        return launch + answer_prompts();
    }

    void walk(int moves, Rng rng, Costs& costs) {
        std::vector<double> waits;
        const std::size_t bytes_before = terminal_.transcript().size();
        const double cpu_before = cpu_milliseconds();
        while (std::ssize(waits) < moves) {
            const std::size_t way = choose_way(rng);
            const std::optional<double> wait = press(contestant_.step_keys.substr(way, 1));
            waits.push_back(wait.value_or(0));
            answer_prompts();
        }
        costs.cpu_per_move = (cpu_milliseconds() - cpu_before) / moves;
        costs.bytes_per_move =
            static_cast<double>(terminal_.transcript().size() - bytes_before) / moves;
        std::ranges::sort(waits);
        costs.median_key = waits[waits.size() / 2];
        costs.slow_key = waits[waits.size() * 99 / 100];
        costs.slowest_key = waits.back();
        costs.resident_kib = memory("Rss:");
        costs.dirty_kib = memory("Private_Dirty:");
    }

    double save() {
        double total = press(contestant_.save_keys).value_or(0);
        for (int left = most_prompts; state() != 'Z' && left > 0; --left) {
            const Prompt* prompt = prompt_shown();
            const Clock::time_point asked = Clock::now();
            total += prompt != nullptr ? press(prompt->answer).value_or(0)
                                       : (await_idle(silence), milliseconds_since(asked));
        }
        terminal_.await_exit();
        return total;
    }

private:
    /// Nothing if the game made no answer.
    std::optional<double> press(std::string_view keys) {
        const Clock::time_point pressed = Clock::now();
        terminal_.type(keys);
        return await_idle(silence) ? std::optional{milliseconds_since(pressed)} : std::nullopt;
    }

    /// Until the game has ended, or has drawn something and gone to sleep. Waiting for the disk is
    /// not sleep, so a snapshot after the frame is counted.
    bool await_idle(Clock::duration longest_silence) {
        const Clock::time_point began = Clock::now();
        for (bool answered = false; Clock::now() - began < patience;) {
            const char now = state();
            if (terminal_.listen(0)) {
                answered = true;
            } else if (now == 'Z' || (now == 'S' && answered)) {
                return true;
            } else if (now == 'S' && Clock::now() - began > longest_silence) {
                return false;
            } else {
                // Spinning would keep the game off this processor for a whole time slice.
                std::this_thread::sleep_for(std::chrono::microseconds{10});
            }
        }
        throw Failure("the game stays busy");
    }

    const Prompt* prompt_shown() const {
        const std::string screen = terminal_.screen();
        return find_where(contestant_.prompts, [&](const Prompt& each) {
            return screen.find(each.text) != std::string::npos;
        });
    }

    double answer_prompts() {
        double total = 0;
        for (int left = most_prompts; left > 0 && state() != 'Z'; --left) {
            const Clock::time_point asked = Clock::now();
            if (const Prompt* prompt = prompt_shown()) {
                total += press(prompt->answer).value_or(0);
            } else if (terminal_.shows(contestant_.on_the_map) && hero()) {
                return total;
            } else if (await_idle(silence)) {
                total += milliseconds_since(asked);
            }
        }
        throw Failure("the map has gone:\n" + terminal_.screen());
    }

    std::optional<Pos> hero() const {
        if (terminal_.glyph(terminal_.cursor()) == U'@') {
            return terminal_.cursor();
        }
        for (const Pos pos : Rect{0, 0, contestant_.program.size.x, contestant_.program.size.y}) {
            if (terminal_.glyph(pos) == U'@') {
                return pos;
            }
        }
        return std::nullopt;
    }

    /// Towards the least trodden ground, by dead reckoning, since the view may scroll.
    std::size_t choose_way(Rng& rng) {
        constexpr int not_ground = 1'000'000;
        const Pos on_screen = hero().value_or(Pos{});
        std::array<int, straight_directions.size()> dislike{};
        for (std::size_t way = 0; way < dislike.size(); ++way) {
            const Direction direction = straight_directions[way];
            const bool open = contains(ground, terminal_.glyph(on_screen + direction));
            dislike[way] =
                (open ? 10 * trodden_[reckoned_ + direction] : not_ground) + rng.below(10);
        }
        const auto way =
            static_cast<std::size_t>(std::ranges::min_element(dislike) - dislike.begin());
        ++trodden_[reckoned_ = reckoned_ + straight_directions[way]];
        return way;
    }

    /// As `ps` shows it.
    char state() const {
        std::ifstream file{fmt::format("/proc/{}/stat", terminal_.pid())};
        std::string line;
        std::getline(file, line);
        return line.empty() ? 'Z' : line.at(line.rfind(')') + 2);
    }

    double cpu_milliseconds() const {
        clockid_t clock{};
        timespec used{};
        if (clock_getcpuclockid(terminal_.pid(), &clock) != 0 || clock_gettime(clock, &used) != 0) {
            throw Failure("cannot read the game's processor time");
        }
        return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
    }

    double memory(std::string_view label) const {
        std::ifstream file{fmt::format("/proc/{}/smaps_rollup", terminal_.pid())};
        for (std::string word; file >> word;) {
            if (double kib = 0; word == label && file >> kib) {
                return kib;
            }
        }
        throw Failure("cannot read the game's memory. If it is setgid, that needs root.");
    }

    const Contestant& contestant_;
    Clock::time_point launched_ = Clock::now();
    test::Terminal terminal_;
    Pos reckoned_;
    std::map<Pos, int> trodden_;
};

double kilobytes_of_save(const std::string& folder) {
    std::uintmax_t largest = 0;
    for (const std::string& path : files_below(folder, "")) {
        if (!is_folder(path) && !path.ends_with(".journal")) {
            largest = std::max(largest, std::filesystem::file_size(path));
        }
    }
    return static_cast<double>(largest) / 1000;
}

} // namespace

Costs probe(const Contestant& contestant, int moves, std::uint64_t seed) {
    Costs costs;
    {
        Player player{contestant};
        costs.start = player.start();
        player.walk(moves, Rng{seed}, costs);
        costs.save = player.save();
    }
    costs.save_kilobytes = kilobytes_of_save(contestant.save_folder);
    Player player{contestant};
    costs.resume = player.start();
    player.save();
    return costs;
}

} // namespace andon::bench
