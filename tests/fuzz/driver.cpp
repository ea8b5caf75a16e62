// libFuzzer's way in. ANDON_FUZZ_TARGET names the target, whose samples are first written to the
// folder ANDON_FUZZ_CORPUS. The script `run` sets both.
#include "base/failure.hpp"
#include "base/files.hpp"
#include "fuzz/targets.hpp"

#include <cstdint>
#include <cstdlib>

namespace andon::test {
namespace {

FuzzTarget prepare_target() {
    const char* const name = std::getenv("ANDON_FUZZ_TARGET");
    const char* const corpus = std::getenv("ANDON_FUZZ_CORPUS");
    for (const FuzzTarget& target : fuzz_targets()) {
        if (name != nullptr && corpus != nullptr && target.name == name) {
            for (std::size_t index = 0; index < target.samples.size(); ++index) {
                replace_file(corpus + ("/sample" + std::to_string(index)), target.samples[index]);
            }
            return target;
        }
    }
    throw Failure("there is no such target. Use tests/fuzz/run.");
}

const FuzzTarget& chosen_target() {
    static const FuzzTarget target = prepare_target();
    return target;
}

} // namespace
} // namespace andon::test

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*words*/) {
    andon::test::chosen_target();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    try {
        andon::test::chosen_target().parse({reinterpret_cast<const char*>(bytes), size});
    } catch (const andon::Failure&) {
        return 0;
    }
    return 0;
}
