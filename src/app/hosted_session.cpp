#include "app/hosted_session.hpp"

#include "store/server/mail.hpp"

namespace andon::app {

namespace {

constexpr int moves_between_repaints = 300;

} // namespace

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
    if (const auto& hosting = stage_.launch.hosting; hosting && !hosting->mail_file.empty()) {
        // Muted mail is collected all the same, or it would arrive in a heap later.
        const std::vector<std::string> letters = store::collect_mail(hosting->mail_file);
        for (const std::string& letter : letters) {
            if (stage_.console.options.mail) {
                accepted->notices.emplace_back(view::Message{letter, view::Tone::plain});
            }
        }
    }
    return reply;
}

} // namespace andon::app
