// Each row's column is a number of W bits.
module queens #(parameter N = 8, parameter W = $clog2(N)) (input [N*W-1:0] columns, output reg ok);
    reg [W:0] upper, lower, distance;
    integer a, b;
    always @* begin
        ok = 1;
        for (a = 0; a < N; a = a + 1) begin
            upper = columns[a*W +: W];
            ok = ok && upper < N;
            for (b = a + 1; b < N; b = b + 1) begin
                lower = columns[b*W +: W];
                distance = b - a;
                ok = ok && upper != lower && upper + distance != lower && lower + distance != upper;
            end
        end
    end
endmodule
