# SPDX-License-Identifier: GPL-2.0-only

.PHONY: lint format
lint: ## Run checkpatch, clang-format, sparse, W=1, shellcheck, flake8, mypy; FILES='...'
	@tests/lint/run $(FILES)

format: ## Lay the C files out with clang-format; FILES='...'
	@tests/lint/run --format $(FILES)
