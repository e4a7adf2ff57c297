#pragma once

#include <QByteArrayList>
#include <QString>

#include <vector>

namespace windfall::tests {

/// One of the program's readers, together with what the program next does with what it has read.
struct Reader {
    QString name;
    /// It may throw InputError. Any other exception is a fault.
    void (*read)(const QByteArray& bytes);
    /// Good inputs to start from.
    QByteArrayList (*seeds)();
    bool isJson = true;

    /// False if the input was refused with an InputError.
    [[nodiscard]] bool accepts(const QByteArray& bytes) const;
};

const std::vector<Reader>& allReaders();
/// Throws std::invalid_argument for an unknown name.
const Reader& readerNamed(const QString& name);

} // namespace windfall::tests
