// libFuzzer's entry points. Usage: fuzzer --reader=NAME [--seeds=FOLDER] [libFuzzer's arguments]
// It writes the reader's seeds into FOLDER before it starts. scripts/fuzz runs it.

#include "tests/fuzz/JsonMutator.h"
#include "tests/fuzz/Readers.h"

#include <QCoreApplication>
#include <QFile>

#include <algorithm>
#include <csignal>
#include <cstdint>

namespace {

using namespace windfall::tests;

QString option(const QString& name) {
    const QString prefix = "--" + name + '=';
    return QCoreApplication::arguments().filter(prefix).value(0).mid(prefix.size());
}

const Reader& reader() {
    static const Reader& chosen = readerNamed(option("reader"));
    return chosen;
}

void writeSeeds(const QString& folder) {
    int number = 0;
    for (const QByteArray& seed : reader().seeds()) {
        QFile file(folder + "/seed-" + QString::number(++number));
        if (!file.open(QIODevice::WriteOnly) || file.write(seed) != seed.size()) {
            qFatal("%s cannot be written.", qPrintable(file.fileName()));
        }
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t mostSize);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static int count = *argc;
    // It is never destroyed, since libFuzzer may end the program from any thread.
    [[maybe_unused]] static const auto* const application = new QCoreApplication(count, *argv);
    // When its CPU time is up it stops as it would on request: between two inputs, and with its figures.
    std::signal(SIGXCPU, [](int) { std::raise(SIGUSR1); });
    if (const QString folder = option("seeds"); !folder.isEmpty()) {
        writeSeeds(folder);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::ignore =
        reader().accepts(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t mostSize,
                                    unsigned seed) {
    constexpr unsigned bytesOneTimeIn = 10;
    if (!reader().isJson || seed % bytesOneTimeIn == 0) {
        return LLVMFuzzerMutate(data, size, mostSize);
    }
    static JsonMutator mutator(reader().seeds(), [](std::string text) {
        constexpr std::size_t roomToGrow = 40;
        const std::size_t length = text.size();
        text.resize(length + roomToGrow);
        text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), length, text.size()));
        return text;
    });
    const std::string text = mutator.mutate({reinterpret_cast<const char*>(data), size}, seed);
    if (text.empty() || text.size() > mostSize) {
        return LLVMFuzzerMutate(data, size, mostSize);
    }
    std::ranges::copy(text, data);
    return text.size();
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
