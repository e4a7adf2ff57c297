#pragma once

#include <QObject>

#include <memory>

namespace windfall::tests {

using SuiteFactory = std::unique_ptr<QObject> (*)();

template <typename Suite>
std::unique_ptr<QObject> makeSuite() {
    return std::make_unique<Suite>();
}

bool registerSuite(const char* name, SuiteFactory factory) noexcept;

} // namespace windfall::tests

/// Makes a Qt Test class runnable by its name, which must be that of its file.
#define WINDFALL_SUITE(Class)                                                                                \
    [[maybe_unused]] static const bool suiteIsRegistered =                                                   \
        windfall::tests::registerSuite(#Class, &windfall::tests::makeSuite<Class>);
