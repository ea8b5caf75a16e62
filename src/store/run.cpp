#include "store/run.hpp"

#include "base/hash.hpp"
#include "store/logs/log_line.hpp"
#include "store/save/content_keys.hpp"
#include "store/save/finished_run.hpp"
#include "store/save/morgue.hpp"
#include "store/save/timeline.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <utility>

namespace andon::store {

namespace {

constexpr int moves_between_snapshots = 400;

template <class Unit = std::chrono::seconds>
std::int64_t unix_time() {
    return std::chrono::duration_cast<Unit>(std::chrono::system_clock::now().time_since_epoch())
        .count();
}

/// Writing or reading a snapshot takes more memory than playing does, and glibc would keep it.
void return_spare_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

std::string set_aside(const std::string& path) {
    std::string aside = unused_path(path, ".damaged");
    rename_file(path, aside);
    return aside;
}

} // namespace

Run::Run(Rules rules, Folders folders, std::string name, Venue venue)
    : rules_(std::move(rules)), slot_(std::move(folders), std::move(name), venue) {
    Recovery recovery = recover(rules_, slot_.paths);
    if (recovery.end && recovery.header) {
        for (const std::string& path : recovery.damaged_files) {
            set_aside(path);
        }
        archive_run(slot_, recovery.header->run_id, *recovery.end);
        preface_.emplace_back(view::Passage{
            slot_.name,
            {"The last game under this name had ended, and is now on record. This is a new one."}});
    } else if (recovery.game) {
        resume(std::move(recovery));
        return_spare_memory();
    } else if (!recovery.header && size_of_file(slot_.paths.journal()) > 0) {
        preface_.emplace_back(view::Passage{
            slot_.name,
            {fmt::format("There was no save under this name, only a journal that cannot be read. "
                         "It is kept as {}. This is a new game.",
                         set_aside(slot_.paths.journal()))}});
    }
}

std::vector<std::string> Run::set_damage_aside(const Recovery& recovery) const {
    std::vector<std::string> news;
    if (recovery.damage) {
        const bool used_fallback = path_exists(slot_.paths.fallback()) &&
                                   recovery.damaged_files.back() != slot_.paths.fallback();
        news.push_back(fmt::format(
            "The save could not be used, because {}. The game has been recovered from {}.",
            *recovery.damage, used_fallback ? "the save before it" : "its journal"));
    }
    for (const std::string& path : recovery.damaged_files) {
        news.push_back(fmt::format("The damaged file is kept as {}.", set_aside(path)));
    }
    if (!recovery.unplayed.empty()) {
        const std::string aside = unused_path(slot_.paths.journal(), ".tail");
        replace_file(aside, recovery.unplayed);
        news.push_back(fmt::format(
            "The last moves could not be replayed, because {}. They are kept in {}.",
            recovery.rules_changed ? "the rules have changed" : "the journal is damaged", aside));
    }
    if (!recovery.header) {
        news.emplace_back("The journal was missing or damaged. The game goes on from its last "
                          "save, but will leave no replay.");
        if (path_exists(slot_.paths.journal())) {
            set_aside(slot_.paths.journal());
        }
    }
    return news;
}

void Run::resume(Recovery recovery) {
    const std::vector<std::string> news = set_damage_aside(recovery);
    game_ = std::move(recovery.game);
    if (recovery.header) {
        header_ = *recovery.header;
        journal_ = File{slot_.paths.journal(), O_WRONLY | O_APPEND};
        journal_.truncate(journal_size_ = recovery.journal_used);
    } else {
        const world::World& world = game_->world();
        header_ = {.run_id = recovery.bookmark.run_id,
                   .rules_id = rules_.id,
                   .setup = {.name = slot_.name,
                             .role = rules_.content->key(world.player.role),
                             .seed = world.seed,
                             .debug = world.debug},
                   .mode = recovery.bookmark.mode,
                   .started = recovery.bookmark.started,
                   .from_the_start = false};
        start_journal();
    }
    if (recovery.rules_changed) {
        append(encode_record(record::NewRules{rules_.id}));
    }
    seconds_before_ = recovery.bookmark.seconds_played;
    unsaved_moves_ = recovery.moves_replayed;
    moves_until_snapshot_ = moves_between_snapshots - unsaved_moves_;
    if (!news.empty() || recovery.rules_changed) {
        // Twice: the moves to come could not be played from any older snapshot, so the fallback
        // must be a new one too.
        snapshot();
        snapshot();
    }
    if (!news.empty()) {
        preface_.emplace_back(view::Passage{"Resuming", news});
    }
}

void Run::begin(game::Setup setup, Mode mode) {
    game::Beginning beginning = game::begin_campaign(*rules_.content, setup);
    const std::uint64_t run_id = mix(
        hash_text(setup.name), static_cast<std::uint64_t>(unix_time<std::chrono::nanoseconds>()));
    header_ = {.run_id = run_id,
               .rules_id = rules_.id,
               .setup = std::move(setup),
               .mode = mode,
               .started = unix_time()};
    game_ = std::make_unique<game::Game>(rules_.content, std::move(beginning.world));
    preface_.insert(preface_.end(), beginning.notices.begin(), beginning.notices.end());
    opened_at_ = std::chrono::steady_clock::now();
    start_journal();
    snapshot();
}

void Run::start_journal() {
    // Any journal that is still here holds no move.
    journal_ = File{slot_.paths.journal(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND};
    journal_size_ = 0;
    append(encode_header(header_));
}

void Run::append(std::string_view records) {
    try {
        journal_.write(records);
    } catch (const Failure&) {
        journal_.truncate(journal_size_);
        throw;
    }
    journal_size_ += records.size();
}

void Run::read_back() {
    if (!ahead_of_journal_) {
        return;
    }
    journal_.truncate(journal_size_);
    Recovery before = recover(rules_, slot_.paths);
    if (!before.game || before.journal_used != journal_size_) {
        throw Failure(fmt::format("cannot read the game back from {}", slot_.paths.journal()));
    }
    game_ = std::move(before.game);
    ahead_of_journal_ = false;
}

view::Reply Run::submit(const view::Command& command) {
    read_back();
    const view::LevelKey level = game_->world().here;
    const Progress before{*game_};
    view::Reply reply;
    std::vector<record::Milestone> milestones;
    try {
        reply = game_->submit(command);
        const auto* accepted = std::get_if<view::Accepted>(&reply);
        if (accepted == nullptr) {
            return reply;
        }
        std::string records = encode_record(record_of(command, *game_));
        milestones = milestones_since(before, *game_, accepted->notices);
        for (const record::Milestone& milestone : milestones) {
            records += encode_record(milestone);
        }
        append(records);
    } catch (const Failure&) {
        // A move that is not on record must not be shown, so the game is read back as it was.
        ahead_of_journal_ = true;
        read_back();
        throw;
    }
    unposted_.insert(unposted_.end(), milestones.begin(), milestones.end());
    ++unsaved_moves_;
    moves_until_snapshot_ = game_->world().here == level ? moves_until_snapshot_ - 1 : 0;
    return reply;
}

void Run::after_frame() {
    if (game_->world().ending) {
        return save();
    }
    post_live_status(Presence::active);
    if (moves_until_snapshot_ <= 0) {
        snapshot();
    }
}

void Run::save() {
    read_back();
    whereabouts_posted_ = false;
    post_live_status(Presence::saved);
    if (game_->world().ending) {
        finish();
    } else if (unsaved_moves_ > 0) {
        snapshot();
    }
}

void Run::post_live_status(Presence presence) {
    if (!std::exchange(whereabouts_posted_, presence == Presence::active) ||
        moves_until_snapshot_ <= 0 || !unposted_.empty()) {
        post_whereabouts(slot_, header_, game_->knowledge(), presence, unix_time());
    }
    for (const record::Milestone& milestone : std::exchange(unposted_, {})) {
        if (milestone.livelog_type != 0) {
            post_milestone(slot_.folders, header_, milestone, unix_time());
        }
    }
}

std::int64_t Run::seconds_played() const {
    return seconds_before_ + std::chrono::duration_cast<std::chrono::seconds>(
                                 std::chrono::steady_clock::now() - opened_at_)
                                 .count();
}

void Run::snapshot() {
    // Set first, so that a full disk is not tried again on every move.
    moves_until_snapshot_ = moves_between_snapshots;
    read_back();
    journal_.sync();
    const Bookmark bookmark{.run_id = header_.run_id,
                            .rules_id = rules_.id,
                            .journal_offset = journal_size_,
                            .seconds_played = seconds_played(),
                            .mode = header_.mode,
                            .started = header_.started};
    replace_file(slot_.paths.save(), encode_snapshot(*rules_.content, bookmark, game_->world()),
                 slot_.paths.fallback());
    unsaved_moves_ = 0;
    return_spare_memory();
}

void Run::finish() {
    if (!end_) {
        const MorgueDetails details{last_screen ? last_screen() : std::vector<std::string>{},
                                    read_timeline(slot_.paths.journal()), rules_.version};
        record::End end{
            play_hash(*rules_.content, game_->world()),
            xlog_line(game_->knowledge(), header_, {rules_.version, unix_time(), seconds_played()}),
            size_of_file(slot_.folders.log()), write_morgue(*game_, header_, details)};
        append(encode_record(end));
        end_ = std::move(end);
    }
    if (!archived_) {
        journal_.sync();
        archive_run(slot_, header_.run_id, *end_);
        archived_ = true;
    }
}

} // namespace andon::store
