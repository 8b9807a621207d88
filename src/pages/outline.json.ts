import { getOutline } from '$components/site/course.ts';

export async function GET(): Promise<Response> {
  return Response.json(await getOutline());
}
