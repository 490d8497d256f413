from boilover.cli.exits import exit_with


def main() -> None:
    exit_with(_run)


def _run() -> object:
    from boilover.cli.main import run  # Imported here, so that Ctrl-C during the import prints no traceback.

    return run()


if __name__ == "__main__":
    main()
