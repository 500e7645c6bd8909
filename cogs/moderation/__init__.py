"""/moderate, /end and reports."""
