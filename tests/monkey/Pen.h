#pragma once

#include <QTemporaryDir>

class QFileDialog;
class QRandomGenerator;

namespace windfall::tests {

/// A temporary home folder, which the monkey's files never leave. Make it before the application.
class Pen {
public:
    Pen();

    /// Puts in, afresh, the files that there are to open, and takes out those that were saved.
    void tidy() const;
    [[nodiscard]] QString given(const QString& name) const { return m_home.filePath("given/" + name); }
    /// One of those that were given or saved, of any kind.
    [[nodiscard]] QString anyFile(QRandomGenerator& random) const;
    /// Chooses something in the pen, or cancels.
    void answer(QFileDialog& dialog, QRandomGenerator& random) const;

private:
    [[nodiscard]] QStringList files(const QStringList& patterns) const;

    QTemporaryDir m_home;
};

} // namespace windfall::tests
