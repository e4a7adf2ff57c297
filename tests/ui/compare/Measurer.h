#pragma once

#include "tests/ui/User.h"

namespace windfall::tests {

using Law = std::function<double(double)>;

/// A table with the time and these columns, at `count` even times from 0 to `end`, with seeded normal
/// scatter.
QByteArray tableOf(const QByteArray& header, double end, int count, const std::vector<Law>& laws,
                   double scatter = 0);

/// A user who has measurements.
class Measurer : public User {
public:
    using User::User;

    [[nodiscard]] QString beside(const QString& name) const;
    /// Drops a file on the window.
    void drop(const QByteArray& text, const QString& name = "data.csv");
    /// Takes the preview as it is.
    void accept();
    /// From Home to a scene with the data over it.
    void startWith(const QByteArray& table, const QString& starter);
    void answerDialog(const QString& path);
    /// Types a value into a slider's field on a page.
    void enter(const QString& slider, const QString& value);
    void tick(const QString& name);

    /// Waits for the result whose name starts so, and gives all its words.
    QString result(const QString& label);
    /// Its value and its uncertainty.
    std::pair<double, double> estimate(const QString& label);
    [[nodiscard]] QString remarks() const;
    /// Also of a lab that is behind a page.
    [[nodiscard]] app::Experiment& run();
};

} // namespace windfall::tests

#define VERIFY_SAYS(words, part) QVERIFY2(QString(words).contains(part), qPrintable(words))
