#include "store/run.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "store/archive.hpp"
#include "store/logs/log_line.hpp"
#include "store/save/content_keys.hpp"
#include "store/save/finished_run.hpp"
#include "store/save/morgue.hpp"
#include "store/save/repair.hpp"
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

Mode mode_under(const Rules& rules, Mode mode) {
    return rules.modded && mode != Mode::debug ? Mode::modded : mode;
}

} // namespace

Run::Run(Rules rules, Folders folders, std::string name, Venue venue)
    : rules_(std::move(rules)), slot_(std::move(folders), std::move(name), venue) {
    finish_archiving(slot_);
    Recovery recovery = recover_or_set_aside();
    if (recovery.end && recovery.header) {
        archive_last_run(recovery);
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

Recovery Run::recover_or_set_aside() {
    try {
        return recover(rules_, slot_.paths);
    } catch (const BeyondRecovery&) {
        // At home the files can be put back from a backup. A server's player cannot get at them.
        if (slot_.venue == Venue::home && !are_all_empty(slot_.paths)) {
            throw;
        }
    }
    preface_.emplace_back(view::Passage{slot_.name, set_all_aside(slot_.paths)});
    return {};
}

void Run::archive_last_run(const Recovery& recovery) {
    for (const std::string& path : recovery.damaged_files) {
        set_aside(path);
    }
    std::vector<std::string> news = archive_run(slot_, recovery.header->run_id, *recovery.end);
    news.insert(
        news.begin(),
        "The last game under this name had ended, and is now on record. This is a new one.");
    preface_.emplace_back(view::Passage{slot_.name, std::move(news)});
}

void Run::resume(Recovery recovery) {
    game_ = std::move(recovery.game);
    const Bookmark& bookmark = recovery.bookmark;
    if (recovery.header && !recovery.journal_too_large) {
        header_ = *recovery.header;
        header_.mode = bookmark.mode;
    } else {
        const world::World& world = game_->world();
        header_ = {.run_id = bookmark.run_id,
                   .rules_id = rules_.id,
                   .setup = {slot_.name, rules_.content->key(world.player.role), world.seed,
                             world.debug, view::keys_of(*rules_.content, world.story.plan.terms)},
                   .mode = bookmark.mode,
                   .started = bookmark.started,
                   .from_the_start = false};
    }
    seconds_before_ = bookmark.seconds_played;
    unsaved_moves_ = recovery.moves_replayed;
    moves_until_snapshot_ = moves_between_snapshots - unsaved_moves_;
    recorder_.emplace(slot_.paths.recording(), RecordingHeader{header_.run_id, false});
    if (bookmark.rules_id != rules_.id) {
        untouched_ = std::move(recovery);
        return;
    }
    if (std::vector<std::string> news = take_over_files(recovery); !news.empty()) {
        preface_.emplace_back(view::Passage{"Resuming", std::move(news)});
    }
    // A kill may have come between the journal and the recording.
    if (unsaved_moves_ > 0) {
        recorder_->catch_up(*game_, journal_size_);
    }
}

std::vector<std::string> Run::take_over_files(const Recovery& recovery) {
    std::vector<std::string> news = set_damage_aside(slot_.paths, recovery);
    if (recovery.header && !recovery.journal_too_large) {
        journal_ = File{slot_.paths.journal(), O_WRONLY | O_APPEND};
        journal_size_ = recovery.journal_used;
        journal_.truncate(journal_size_);
    } else {
        start_journal();
    }
    if (recovery.rules_changed) {
        append(encode_record(record::NewRules{rules_.id}));
    }
    if (!news.empty() || recovery.bookmark.rules_id != rules_.id) {
        // Twice: the moves to come could not be played from any older snapshot, so the fallback
        // must be a new one too.
        snapshot();
        snapshot();
    }
    return news;
}

std::vector<std::string> Run::warnings() const {
    std::vector<std::string> warnings;
    if (!untouched_) {
        return warnings;
    }
    if (rules_.modded) {
        warnings.emplace_back("It was last played with other content. From its next move it is a "
                              "modded game, which is scored apart.");
    } else if (header_.mode == Mode::modded) {
        warnings.emplace_back("It was last played with a mod, which is not loaded now.");
    }
    if (const int moves = moves_unplayed(*untouched_); moves > 0) {
        warnings.push_back(
            fmt::format("It was cut off {} after its last save, and only the version and content "
                        "that it was played with can bring {} back.",
                        counted(moves, "move"), moves == 1 ? "that" : "those"));
    }
    return warnings;
}

std::vector<std::string> Run::commit_to_these_rules() {
    if (!untouched_) {
        return {};
    }
    header_.mode = mode_under(rules_, header_.mode);
    std::vector<std::string> news = take_over_files(*untouched_);
    untouched_.reset();
    return news;
}

void Run::begin(game::Setup setup, Mode mode) {
    game::Beginning beginning = game::begin_campaign(*rules_.content, setup);
    const std::uint64_t run_id = mix(
        hash_text(setup.name), static_cast<std::uint64_t>(unix_time<std::chrono::nanoseconds>()));
    header_ = {.run_id = run_id,
               .rules_id = rules_.id,
               .setup = std::move(setup),
               .mode = mode_under(rules_, mode),
               .started = unix_time()};
    game_ = std::make_unique<game::Game>(rules_.content, std::move(beginning.world));
    preface_.insert(preface_.end(), beginning.notices.begin(), beginning.notices.end());
    opened_at_ = std::chrono::steady_clock::now();
    start_journal();
    snapshot();
    recorder_.emplace(slot_.paths.recording(), RecordingHeader{run_id});
    recorder_->catch_up(*game_, journal_size_, beginning.notices);
}

void Run::start_journal() {
    // Any journal that is still here holds no move.
    journal_ = File{slot_.paths.journal(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND};
    journal_size_ = 0;
    append(encode_header(header_));
}

void Run::append(std::string_view records, Durability durability) {
    try {
        journal_.write(records);
        if (durability == Durability::on_disk) {
            journal_.sync();
        }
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
    game_->restore(before.game->world());
    ahead_of_journal_ = false;
}

bool Run::would_accept(const view::Command& command) const {
    const std::optional<view::Reply> objection = game_->objection(command.action);
    return !objection ||
           (command.confirmed && std::holds_alternative<view::NeedsConfirming>(*objection));
}

view::Reply Run::submit(const view::Command& command) {
    read_back();
    if (untouched_ && !would_accept(command)) {
        return game_->submit(command);
    }
    std::vector<std::string> news = commit_to_these_rules();
    recorder_->catch_up(*game_, journal_size_);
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
        milestones = milestones_since(before, *game_, accepted->notices);
        write_move(command, milestones);
    } catch (const Failure&) {
        // A move that is not on record must not be shown, so the game is read back as it was.
        ahead_of_journal_ = true;
        read_back();
        throw;
    }
    std::vector<view::Notice>& notices = std::get<view::Accepted>(reply).notices;
    recorder_->add(*game_, notices, milestones, journal_size_);
    if (!news.empty()) {
        notices.emplace_back(view::Passage{"Resuming", std::move(news)});
    }
    unposted_.insert(unposted_.end(), milestones.begin(), milestones.end());
    ++unsaved_moves_;
    moves_until_snapshot_ = game_->world().here == level ? moves_until_snapshot_ - 1 : 0;
    return reply;
}

/// An ending goes in the same write as the move that brought it. It needs no rules to be read, so
/// no later content can undo it.
void Run::write_move(const view::Command& command, std::span<const record::Milestone> milestones) {
    std::string records = encode_record(record_of(command, *game_));
    for (const record::Milestone& milestone : milestones) {
        records += encode_record(milestone);
    }
    if (!game_->world().ending) {
        append(records);
        return;
    }
    record::End end = end_of_run(milestones);
    append(records + encode_record(end), Durability::on_disk);
    end_ = std::move(end);
}

void Run::after_frame() {
    if (game_->world().ending) {
        return save();
    }
    post_live_status(Presence::active);
    if (recorder_->seal_full_chapter()) {
        return_spare_memory();
    }
    if (moves_until_snapshot_ <= 0 && !untouched_) {
        snapshot();
    }
}

void Run::save() {
    read_back();
    whereabouts_posted_ = false;
    post_live_status(Presence::saved);
    recorder_->seal();
    if (game_->world().ending) {
        finish();
    } else if (unsaved_moves_ > 0 && !untouched_) {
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
            post_milestone(slot_, header_, milestone, unix_time());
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

record::End Run::end_of_run(std::span<const record::Milestone> latest) const {
    MorgueDetails details{last_screen ? last_screen() : std::vector<std::string>{},
                          read_timeline(slot_.paths.journal()), rules_.version};
    details.timeline.insert(details.timeline.end(), latest.begin(), latest.end());
    const auto player = slot_.venue == Venue::server ? std::optional{slot_.name} : std::nullopt;
    return {.hash = play_hash(*rules_.content, game_->world()),
            .log_line =
                xlog_line(*game_, header_, {rules_.version, unix_time(), seconds_played(), player}),
            .log_size = size_of_file(slot_.folders.log()),
            .morgue = write_morgue(*game_, header_, details)};
}

void Run::finish() {
    // Andon 1.0.0 could be killed between an ending and its record.
    if (!end_) {
        commit_to_these_rules();
        record::End end = end_of_run({});
        append(encode_record(end), Durability::on_disk);
        end_ = std::move(end);
    }
    if (!archived_) {
        delays_ = archive_run(slot_, header_.run_id, *end_);
        archived_ = true;
    }
}

} // namespace andon::store
