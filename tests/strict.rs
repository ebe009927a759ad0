//! The test of `problem.rs`, and for a problem that reads with judgeio also those of untidy input,
//! bad input and pipes. A problem opts in by naming this file in its manifest.

testkit::test_solution! {
    samples: [every_sample_gets_its_output],
    untidy: [
        every_sample_as_saved_gets_exactly_its_output,
        untidy_input_gets_the_same_output,
        empty_input_gets_empty_output,
    ],
    bad_input: [
        a_bad_token_is_named_with_its_line,
        a_case_cut_short_is_an_error,
        huge_counts_and_values_do_not_crash,
        utf16_is_refused_by_name,
    ],
    streams: [
        answers_come_while_the_input_is_still_open,
        a_token_after_the_last_case_is_reported_without_waiting,
        a_closed_pipe_ends_the_run_quietly,
        #[cfg(target_os = "linux")]
        any_other_failed_write_is_an_error,
        #[cfg(unix)]
        a_terminal_gets_a_hint,
    ],
}
