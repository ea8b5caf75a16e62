#include "app/hosted_session.hpp"

#include "store/server/attendance.hpp"
#include "store/server/mail.hpp"

#include <utility>

namespace andon::app {

namespace {

constexpr int moves_between_repaints = 300;

} // namespace

HostedSession::HostedSession(view::Session& game, Stage& stage, const std::string& name)
    : game_(game), stage_(stage), mailbox_(store::mailbox_of(stage.launch.folders, name)) {
    stage_.console.count_watchers = [roll = store::watchers_of(stage.launch.folders, name)] {
        return static_cast<int>(store::others_on(roll).size());
    };
}

HostedSession::~HostedSession() {
    stage_.console.count_watchers = nullptr;
    stage_.console.watchers = 0;
}

void HostedSession::deliver_mail(std::vector<view::Notice>& notices) {
    for (const std::string& path : {mailbox_, stage_.launch.hosting->mail_file}) {
        // Muted mail is collected all the same, or it would arrive in a heap later.
        for (std::string& letter : store::collect_mail(path)) {
            if (!stage_.console.options.mail) {
                continue;
            }
            if (!std::exchange(has_had_mail_, true)) {
                letter += " (The option \"mail\" mutes this.)";
            }
            notices.emplace_back(view::Message{letter, view::Tone::plain});
        }
    }
}

view::Reply HostedSession::submit(const view::Command& command) {
    const view::LevelKey level = queries().knowledge().level;
    view::Reply reply = game_.submit(command);
    auto* accepted = std::get_if<view::Accepted>(&reply);
    if (accepted == nullptr) {
        return reply;
    }
    if (++moves_since_repaint_ == moves_between_repaints || queries().knowledge().level != level) {
        moves_since_repaint_ = 0;
        stage_.renderer.invalidate();
    }
    stage_.console.watchers = stage_.console.count_watchers();
    deliver_mail(accepted->notices);
    return reply;
}

} // namespace andon::app
