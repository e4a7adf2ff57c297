// The main() of every test executable. Usage: EXECUTABLE [SUITE [Qt Test arguments]]

#include "tests/support/Suite.h"

#include <QStandardPaths>
#include <QTest>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

#include <map>

namespace windfall::tests {

static std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> all;
    return all;
}

bool registerSuite(const char* name, SuiteFactory factory) noexcept {
    return suites().emplace(QString::fromLatin1(name), factory).second;
}

} // namespace windfall::tests

int main(int argc, char** argv) {
    const Application application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);

    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int suitesRun = 0;
    int failures = 0;
    for (const auto& [name, factory] : windfall::tests::suites()) {
        if (wanted.isEmpty() || wanted == name) {
            failures += QTest::qExec(factory().get(), arguments);
            ++suitesRun;
        }
    }
    if (suitesRun == 0) {
        qCritical("There is no suite named %s.", qPrintable(wanted));
    }
    return suitesRun > 0 && failures == 0 ? 0 : 1;
}
