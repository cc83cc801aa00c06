"""Where the program starts."""

import gc


def main() -> None:
    # Most commands end within a second, and would spend a tenth of it looking for garbage.
    gc.disable()
    from staff.cli.main import run_command_line

    try:
        run_command_line()
    finally:
        # Python collects once more as it exits, but skips what is frozen.
        gc.freeze()


if __name__ == "__main__":
    main()
