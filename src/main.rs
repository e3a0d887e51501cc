fn main() -> std::process::ExitCode {
    shudu::run_command()
}
