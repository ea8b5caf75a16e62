#include "store/home.hpp"

#include "app/installation.hpp"
#include "base/text.hpp"
#include "store/save/content_keys.hpp"

#include <fcntl.h>
#include <fmt/core.h>

namespace andon::test {

namespace action = view::action;

Home::Home()
    : rules{game_content(), store::rules_id(*game_content()), std::string{app::version()}},
      folders{scratch.path() + "/user", scratch.path() + "/user"} {}

std::unique_ptr<store::Run> Home::open() const {
    return std::make_unique<store::Run>(rules, folders, name);
}

std::unique_ptr<store::Run> Home::begin(store::Mode mode, std::uint64_t seed) const {
    std::unique_ptr<store::Run> run = open();
    run->begin({name, "samurai", seed, mode == store::Mode::debug}, mode);
    return run;
}

int Home::turn() const {
    const store::Recovery recovery = recovered();
    return recovery.game ? recovery.game->knowledge().calendar.turn : -1;
}

std::uint64_t Home::hash() const {
    const store::Recovery recovery = recovered();
    return recovery.game ? hash_of(*recovery.game) : 0;
}

void Home::edit_save(const std::function<void(world::World&)>& edit) const {
    store::Snapshot saved = store::decode_snapshot(*rules.content, bytes_of(paths().save()));
    edit(saved.world);
    const std::string bytes = store::encode_snapshot(*rules.content, saved.bookmark, saved.world);
    overwrite(paths().save(), bytes);
    overwrite(paths().fallback(), bytes);
}

void Home::copy_kept_save(unsigned format, const std::string& moment) {
    const store::SavePaths kept = kept_save(format, moment);
    name = capitalised(moment);
    make_folders(folders.saves());
    overwrite(paths().save(), bytes_of(kept.save()));
    overwrite(paths().journal(), bytes_of(kept.journal()));
}

void Home::toughen_hero() const {
    edit_save([](world::World& world) {
        if (world::Actor* hero = world.levels.at(world.here).actors.find(world.player.actor)) {
            hero->hp = hero->max_hp = 900'000;
        }
    });
}

void Home::prepare_stairs() const {
    {
        const auto run = has_save(folders, name) ? open() : begin();
        const world::World& world = run->game().world();
        for (const world::Stair& stair : world.levels.at(world.here).stairs) {
            if (rules.content->key(stair.to.place) == "cave") {
                run->submit({action::DebugTeleport{{stair.pos}}});
                break;
            }
        }
        run->save();
    }
    toughen_hero();
}

std::map<std::string, std::string> Home::files() const {
    std::map<std::string, std::string> found;
    for (const std::string& path : files_below(scratch.path(), "")) {
        if (!is_folder(path) && !path.ends_with(".lock")) {
            found[path] = bytes_of(path);
        }
    }
    return found;
}

store::SavePaths kept_save(unsigned format, const std::string& moment) {
    return {fmt::format("{}/saves/format-{}/{}", source_dir(), format, moment)};
}

std::string bytes_of(const std::string& path) {
    return read_file(path, store::largest_journal);
}

void overwrite(const std::string& path, std::string_view bytes) {
    File{path, O_WRONLY | O_CREAT | O_TRUNC}.write(bytes);
}

std::uint64_t hash_of(const game::Game& game) {
    return store::state_hash(*game.knowledge().content, game.world());
}

std::string news_in(const std::vector<view::Notice>& notices) {
    std::string text;
    for (const view::Notice& notice : notices) {
        if (const auto* story = std::get_if<view::Passage>(&notice)) {
            text += joined(story->paragraphs, "\n") + "\n";
        }
    }
    return text;
}

void wait_turns(view::Session& session, int count) {
    for (int turn = 0; turn < count; ++turn) {
        session.submit({action::Wait{}, true});
    }
}

view::Command Rambler::think(const view::Queries& queries) {
    const view::Knowledge& known = queries.knowledge();
    const int whim = rng_.below(100);
    if (whim < 2) {
        const auto places = known.content->all<content::PlaceDef>();
        return {action::DebugVisit{known.content->key(rng_.pick(places)), 1}};
    }
    if (whim < 10 && !known.hero.pack.empty()) {
        const char letter = rng_.pick(known.hero.pack).letter;
        return {whim < 8 ? view::Action{action::Use{{letter}}} : action::Drop{{letter}}, true};
    }
    if (const auto offers = whim < 20 ? queries.offers() : std::vector<view::Offer>{};
        !offers.empty()) {
        return {rng_.pick(offers).action, true};
    }
    return whim < 50 ? view::Command{action::Step{{rng_.pick(all_directions)}}}
                     : bot_.next(queries);
}

view::Command Rambler::move(view::Session& session) {
    for (int tries = 0; tries < 1000; ++tries) {
        view::Command command = think(session.queries());
        if (std::holds_alternative<view::Accepted>(session.submit(command))) {
            return command;
        }
    }
    throw Failure("the game accepts no command");
}

} // namespace andon::test
