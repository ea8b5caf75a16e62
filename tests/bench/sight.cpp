// Sight at the hero's radius on the reference maps, beside libtcod if that is installed.
#include "base/sight.hpp"

#include "base/failure.hpp"
#include "base/files.hpp"
#include "base/grid.hpp"
#include "base/rng.hpp"
#include "base/text.hpp"
#include "bench/bench.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <memory>

namespace andon::bench {

namespace {

constexpr int radius = 12;
constexpr int casts = 5000;

/// A map in the Moving AI format, with the opaque cells marked.
Grid<Mark> read_walls(const std::string& path) {
    constexpr int header_lines = 4;
    const std::string text = read_file(path, 1'000'000);
    const std::vector<std::string_view> lines = split(trimmed(text), '\n');
    Grid<Mark> walls{{0, 0, static_cast<int>(lines.back().size()),
                      static_cast<int>(lines.size()) - header_lines}};
    for (const Pos pos : walls.area()) {
        walls[pos] = lines[pos.y + header_lines].at(pos.x) == '.' ? unmarked : marked;
    }
    return walls;
}

double microseconds_each(const Grid<Mark>& walls, const std::function<void(Pos)>& cast) {
    Rng rng{1};
    std::vector<Pos> origins;
    while (origins.size() < casts) {
        if (const Pos pos = rng.inside(walls.area()); walls[pos] == unmarked) {
            origins.push_back(pos);
        }
    }
    return milliseconds_for([&] { std::ranges::for_each(origins, cast); }) * 1000 / casts;
}

double our_time(const Grid<Mark>& walls) {
    return microseconds_each(walls, [&](Pos origin) {
        Grid<Mark> seen{Rect::around(origin, radius)};
        cast_sight(
            origin, radius, [&](Pos pos) { return walls.at(pos, marked) == marked; },
            [&](Pos pos) { seen[pos] = marked; });
        // Using the result keeps the optimiser from dropping the work.
        if (seen[origin + Direction::east] == unmarked) {
            throw Failure("the cell beside the viewer was not seen");
        }
    });
}

template <class Function>
Function* function_in(void* library, const char* name) {
    void* const address = dlsym(library, name);
    if (address == nullptr) {
        throw Failure(fmt::format("libtcod has no {}", name));
    }
    return reinterpret_cast<Function*>(address);
}

/// The library is loaded by name, so that building needs nothing of it.
std::optional<double> libtcod_time(const Grid<Mark>& walls) {
    constexpr int symmetric_shadowcast = 13;
    void* const library = dlopen("libtcod.so.1", RTLD_NOW);
    if (library == nullptr) {
        return std::nullopt;
    }
    const auto make = function_in<void*(int, int)>(library, "TCOD_map_new");
    const auto set =
        function_in<void(void*, int, int, bool, bool)>(library, "TCOD_map_set_properties");
    const auto cast =
        function_in<int(void*, int, int, int, bool, int)>(library, "TCOD_map_compute_fov");
    const std::unique_ptr<void, void (*)(void*)> map{
        make(walls.area().width, walls.area().height),
        function_in<void(void*)>(library, "TCOD_map_delete")};
    for (const Pos pos : walls.area()) {
        set(map.get(), pos.x, pos.y, walls[pos] == unmarked, true);
    }
    return microseconds_each(walls, [&](Pos origin) {
        if (cast(map.get(), origin.x, origin.y, radius, true, symmetric_shadowcast) != 0) {
            throw Failure("this libtcod has no symmetric shadowcasting");
        }
    });
}

} // namespace

void sight(Bench& bench) {
    for (const char* name : {"cave", "forest"}) {
        const std::string path =
            fmt::format("{}/../shared/data/fov/{}.map", bench.source_dir(), name);
        if (!path_exists(path)) {
            fmt::print("  Skipped: there is no {}\n", path);
            continue;
        }
        const Grid<Mark> walls = read_walls(path);
        const double ours = our_time(walls);
        bench.report(fmt::format("radius {} on the {} map", radius, name), ours, "us");
        if (const auto theirs = libtcod_time(walls)) {
            bench.report("  against libtcod's symmetric shadowcasting", ours / *theirs, "times", 1);
        } else {
            fmt::print("    Install libtcod to compare with it.\n");
        }
    }
}

} // namespace andon::bench
