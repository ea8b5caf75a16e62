// These need a running server or root, so they are hidden. The script `hosted` runs them.
#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/skip.hpp"
#include "terminal/game_process.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace andon::test {
namespace {

std::string setting(const char* name) {
    const char* const value = std::getenv(name);
    if (value == nullptr) {
        throw Failure(std::string{name} + " is not set. Run tests/terminal/hosted.");
    }
    return value;
}

/// Without one, the test is reported as skipped and should return.
bool has_server() {
    if (std::getenv("ANDON_SSH_PORT") == nullptr) {
        skip("ANDON_SSH_PORT names no server. Run tests/terminal/hosted.");
        return false;
    }
    return true;
}

Program from_path(std::vector<std::string> command) {
    command.insert(command.begin(), "/usr/bin/env");
    Program program{std::move(command)};
    program.environment["PATH"] = setting("PATH") + ":/usr/sbin";
    return program;
}

/// Someone with a new key, and a name that nobody has yet.
class Visitor {
public:
    Visitor() {
        Terminal making{from_path({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key_})};
        REQUIRE(making.await_exit() == 0);
    }

    std::string name() const { return "P" + folder_.path().substr(folder_.path().size() - 6); }

    Program ssh(const std::vector<std::string>& more = {},
                const std::string& account = setting("ANDON_SSH_ACCOUNT")) const {
        Program program = from_path({"ssh", "-F", "none", "-i", key_, "-oIdentitiesOnly=yes",
                                     "-oBatchMode=yes", "-oNoHostAuthenticationForLocalhost=yes",
                                     "-p", setting("ANDON_SSH_PORT"), "-l", account, "127.0.0.1"});
        program.command.insert(program.command.end(), more.begin(), more.end());
        return program;
    }

private:
    ScratchFolder folder_;
    std::string key_ = folder_.path() + "/key";
};

void begin_game(GameProcess& link, const std::string& name) {
    link.await("Choose your name");
    link.type(name + "\r");
    link.await("Welcome, " + name);
    link.type("p");
    link.await("Samurai");
    link.type("\r");
}

int resume_game(GameProcess& link) {
    link.await("Continue your game");
    link.type("\r");
    return link.await_map();
}

TEST_CASE("over SSH, a dropped or a stale link comes back to the same turn", "[.ssh]") {
    if (!has_server()) {
        return;
    }
    const Visitor visitor;
    GameProcess first{visitor.ssh()};
    begin_game(first, visitor.name());
    const int turn = first.wait_turns(5);
    first.signal(SIGKILL);
    first.await_exit();

    GameProcess second{visitor.ssh()};
    CHECK(resume_game(second) == turn);
    second.wait_turns(2);
    second.signal(SIGSTOP);

    GameProcess third{visitor.ssh()};
    CHECK(resume_game(third) == turn + 2);
    CHECK(third.save_and_exit() == 0);
}

TEST_CASE("over SSH, a second key cannot take a name", "[.ssh]") {
    if (!has_server()) {
        return;
    }
    const Visitor owner;
    GameProcess first{owner.ssh()};
    begin_game(first, owner.name());
    const int turn = first.await_map();

    const Visitor other;
    GameProcess second{other.ssh()};
    second.await("Choose your name");
    second.type(lower_case(owner.name()) + "\r");
    second.await("belongs to another player");
    CHECK(first.wait_turns(1) == turn + 1);
}

TEST_CASE("over SSH, no key gets in as any other account", "[.ssh]") {
    if (!has_server()) {
        return;
    }
    const Visitor visitor;
    for (const std::string account : {"root", "nobody", "daemon", "sync"}) {
        if (account != setting("ANDON_SSH_ACCOUNT")) {
            GameProcess link{visitor.ssh({}, account)};
            CHECK(link.await_exit() == 255);
            CHECK_THAT(link.transcript(), says("Permission denied (publickey)"));
        }
    }
}

TEST_CASE("over SSH, commands, sftp and forwarding get the game or nothing", "[.ssh]") {
    if (!has_server()) {
        return;
    }
    const Visitor visitor;
    const std::string command = "echo $((6 * 7))th";
    GameProcess bare{visitor.ssh({command})};
    CHECK(bare.await_exit() == 1);
    CHECK_THAT(bare.transcript(), says("needs a terminal") && !says("42th"));

    GameProcess with_terminal{visitor.ssh({"-t", command})};
    with_terminal.await("Choose your name");
    CHECK_THAT(with_terminal.transcript(), !says("42th"));

    GameProcess sftp{visitor.ssh({"-s", "sftp"})};
    CHECK(sftp.await_exit() != 0);

    // Back to the test's own server, which is the one thing known to be listening.
    const std::string own = "127.0.0.1:" + setting("ANDON_SSH_PORT");
    GameProcess outward{visitor.ssh({"-W", own})};
    CHECK(outward.await_exit() == 255);
    CHECK_THAT(outward.transcript(), says("prohibited"));

    GameProcess inward{visitor.ssh({"-oExitOnForwardFailure=yes", "-R", "127.0.0.1:0:" + own})};
    CHECK(inward.await_exit() == 255);
    CHECK_THAT(inward.transcript(), says("forwarding failed"));
}

TEST_CASE("it plays in a bare chroot, in 100 MiB, with no controlling terminal", "[.chroot]") {
    if (geteuid() != 0) {
        skip("chroot needs root");
        return;
    }
    const ScratchFolder jail;
    Terminal copying{from_path(
        {source_dir() + "/packaging/server/andon-chroot", jail.path(), build_dir() + "/andon"})};
    REQUIRE(copying.await_exit() == 0);
    Program program =
        from_path({"prlimit", "--as=104857600", "chroot", jail.path(), "/usr/local/bin/andon",
                   "--server", "--name", "Jiro", "--class", "sohei", "--user-dir", "/andon/private",
                   "--shared-dir", "/andon/shared", "--status-file", "/status/Jiro"});
    program.controls_terminal = false;
    GameProcess first{program};
    const int turn = first.wait_turns(3);
    first.hang_up();
    CHECK(first.await_exit() == 0);

    GameProcess second{program};
    CHECK(second.await_map() == turn);
    second.type("Qyes\r");
    second.await("Score");
    CHECK_THAT(bytes_of(jail.path() + "/andon/shared/xlogfile"), says("name=Jiro\t"));
    CHECK_THAT(bytes_of(jail.path() + "/status/Jiro"), says("|L1 sohei"));
}

} // namespace
} // namespace andon::test
