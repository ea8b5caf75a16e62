#include "base/text.hpp"
#include "store/home.hpp"
#include "store/server/settings.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/skip.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace andon::test {
namespace {

CommandResult install(const ScratchFolder& root, Words flags = {}) {
    flags.insert(flags.begin(), {source_dir() + "/packaging/server/andon-server", "install",
                                 "--root", root.path(), "--andon", build_dir() + "/andon"});
    return run_command(std::move(flags));
}

bool has_sshd() {
    if (!path_exists("/usr/sbin/sshd")) {
        skip("it needs OpenSSH's server");
        return false;
    }
    return true;
}

TEST_CASE("settings are read as people write them", "[app]") {
    const store::ServerSettings settings = store::parse_settings(R"(
        listen = "::"
        motd = """
Two
lines
"""
        site_address = "https://example.org/andon/"
        [[tournament]]
        name = "New Year"
        from = 2027-01-01
        to = "2027-01-07")",
                                                                 "f");
    CHECK(settings.listen == Words{"::"});
    CHECK(settings.motd == "Two lines");
    CHECK(settings.site_address == "https://example.org/andon");
    CHECK(settings.tournaments.at(0).period.from == "20270101");
    CHECK(settings.tournaments.at(0).period.to == "20270107");
}

TEST_CASE("a fault in the settings is reported with its line and cause", "[app]") {
    const auto [text, report] = GENERATE(table<std::string, std::string>({
        {"prot = 22", "f:2: there is no setting \"prot\" here. Did you mean \"port\"?"},
        {"port = 70000", "f:2: port must be a whole number from 1 to 65535"},
        {"listen = [\n\"::\",\n\"localhost\"]", "f:4: listen needs numeric addresses"},
        {"listen = []", "f:2: listen needs at least one"},
        {"account = \"a b\"", "f:2: account needs a name"},
        {"motd = hello", "f:2: "},
        {"site_address = \"example.org\"", "f:2: site_address must begin with https://"},
        {"[[tournament]]\nto = \"2027-02-30\"", "f:3: to must be a date"},
        {"[[tournament]]\nport = 22", "go above the first [[tournament]]"},
        {"[[tournament]]\nname = \"T\"\nfrom = 2027-01-02\nto = 2027-01-01", "ends before"},
    }));
    CHECK_THROWS_WITH(store::parse_settings("# A comment\n" + text, "f"), says(report));
}

TEST_CASE("changing one setting leaves the rest of the file as it was", "[app]") {
    const std::string text = "# Ours\nlisten = [\n  \"::\",\n]\nmotd = \"Hi\" # Short\n";
    CHECK(store::with_setting(text, "f", "listen", "[]") ==
          "# Ours\nlisten = []\nmotd = \"Hi\" # Short\n");
    CHECK(store::with_setting(text, "f", "port", "22") == "port = 22\n" + text);
}

TEST_CASE("install keeps its flags, and a bad file leaves the server as it was", "[app]") {
    if (!has_sshd()) {
        return;
    }
    const ScratchFolder root;
    const std::string etc = root.path() + "/etc/andon/";
    REQUIRE(install(root, {"--listen", "127.0.0.1", "--listen=::1", "--port", "2200"}).status == 0);
    REQUIRE(install(root).status == 0);
    const std::string config = bytes_of(etc + "sshd_config");
    const std::string settings = bytes_of(etc + "in-force.toml");
    CHECK_THAT(config, says("ListenAddress 127.0.0.1\nListenAddress ::1\nPort 2200\n"));
    CHECK(path_exists(root.path() + "/etc/systemd/system/andon-site.timer"));

    overwrite(etc + "server.toml", replaced(settings, "port = 2200", "port = 0"));
    const CommandResult refused = install(root);
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, says("server.toml:3: port must be"));
    CHECK(bytes_of(etc + "sshd_config") == config);
    CHECK(bytes_of(etc + "in-force.toml") == settings);
}

TEST_CASE("install takes over what 1.0.0 was set to", "[app]") {
    if (!has_sshd()) {
        return;
    }
    const ScratchFolder root;
    root.write("etc/andon/sshd_config", "ListenAddress ::1\nPort 2200\nAllowUsers play\n");
    root.write("etc/andon/launch", "exec andon --server \\\n  --idle-limit 600\n");
    REQUIRE(install(root).status == 0);
    const store::ServerSettings kept = store::read_settings(root.path() + "/etc/andon/server.toml");
    CHECK(kept.listen == Words{"::1"});
    CHECK(kept.port == 2200);
    CHECK(kept.account == "play");
    CHECK(kept.idle_limit == 600);
}

TEST_CASE("a port that is in use is an error", "[app]") {
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (listener < 0 || bind(listener, generic, size) != 0 || listen(listener, 1) != 0) {
        skip("it needs a loopback interface");
        return;
    }
    getsockname(listener, generic, &size);
    const ScratchFolder folder;
    const Words probe{"settings", folder.write("empty.toml", ""), "--probe", "--port",
                      std::to_string(ntohs(address.sin_port))};
    CHECK_THAT(tool(probe).err, says("cannot listen on 127.0.0.1"));
    Words ours = probe;
    ours.emplace_back("--port-is-ours");
    CHECK(tool(ours).status == 0);
    close(listener);
    CHECK(tool(probe).status == 0);
}

} // namespace
} // namespace andon::test
